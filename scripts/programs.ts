import { spawnSync } from 'node:child_process';
import { existsSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';

export interface Program {
  /** The environment variable that may give its path. */
  variable: string;
  /** What it is called on PATH, the best first. */
  names: string[];
  /** Where else it is usually installed. */
  places?: string[];
}

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

function onPath(name: string): string[] {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, file));
}

export function findProgram({ variable, names, places = [] }: Program): string | undefined {
  const given = process.env[variable];
  if (!given) return [...names.flatMap(onPath), ...places].find(isFile);
  const found = [given, ...onPath(given)].find(isFile);
  if (!found) throw new Error(`${variable} is ${given}, and there is no such program. Correct it, or unset it.`);
  return found;
}

/** Runs a command with its output on standard error, and says whether it succeeded. */
export const succeeds = (command: string, ...args: string[]): boolean =>
  spawnSync(command, args, { stdio: ['ignore', 2, 2] }).status === 0;

/** Finds a program, or installs its conda-forge package under `.cache`. */
export function provideProgram(name: string, variable: string, condaPackage: string, homePage: string): string {
  const prefix = resolve('.cache/conda', condaPackage);
  const installed = join(prefix, 'bin', name);
  const found = findProgram({ variable, names: [name], places: [installed] });
  if (found) return found;
  const conda = findProgram({ variable: 'CONDA_EXE', names: ['micromamba', 'mamba', 'conda'] });
  if (
    conda &&
    succeeds(conda, 'create', '-qy', '-p', prefix, '--override-channels', '-c', 'conda-forge', condaPackage)
  ) {
    return installed;
  }
  throw new Error(`${name} was not found. Install it from ${homePage}, then put it on PATH or set ${variable}.`);
}

/** Gives the Python of an environment under `.cache` that holds what `pip install ...args` installs. */
export function providePython(name: string, ...args: string[]): string {
  const folder = resolve('.cache/python', name);
  const python = join(folder, process.platform === 'win32' ? 'Scripts/python.exe' : 'bin/python');
  const system = findProgram({ variable: 'PYTHON', names: ['python3', 'python'] });
  const hasEnvironment = existsSync(python) || (system !== undefined && succeeds(system, '-m', 'venv', folder));
  if (hasEnvironment && succeeds(python, '-m', 'pip', 'install', '-q', '--disable-pip-version-check', ...args)) {
    return python;
  }
  throw new Error(`This needs Python 3 with venv and pip, to run: pip install ${args.join(' ')}`);
}

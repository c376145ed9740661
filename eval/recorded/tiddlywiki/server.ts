import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { succeeds } from '../../../scripts/programs';
import { freePort, startServer } from '../../../scripts/server-process';
import { dataOf, type Running } from '../job';

const NOTES = 'Apples,Apple pie,Bread,Cheese,Dates,Eggs,Figs,Grapes,Honey,Lemons,Mint,Nuts,Olives,Pears,Rice,Salt';
const TAGS = ['Pantry', 'Party', 'Shopping', 'Winter'];

export async function start(folder: string): Promise<Running> {
  const prefix = resolve('.cache/npm/tiddlywiki');
  const program = join(prefix, 'node_modules/tiddlywiki/tiddlywiki.js');
  if (!existsSync(program) && !succeeds('npm', 'install', '--prefix', prefix, 'tiddlywiki@5.4.1'))
    throw new Error('TiddlyWiki could not be installed with npm.');
  execFileSync(process.execPath, [program, folder, '--init', 'server']);
  mkdirSync(join(folder, 'tiddlers'));
  const notes = NOTES.split(',').map((title) => ({ title, text: 'To come.', modified: '20240101000000000' }));
  writeFileSync(
    join(folder, 'tiddlers/notes.json'),
    JSON.stringify([...notes, { title: 'Index', tags: TAGS.join(' '), text: '' }]),
  );
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  return {
    url,
    stop: await startServer(process.execPath, [program, folder, '--listen', `port=${port}`], url),
    async data() {
      const all = (await (await fetch(`${url}/recipes/default/tiddlers.json?exclude=bag`)).json()) as Record<
        string,
        string
      >[];
      // The editor saves drafts as one types, and they are not the wiki's content.
      const kept = all.filter((each) => !each['draft.of']);
      return dataOf(kept.map(({ title = '', text, tags, colour, source }) => [title, { text, tags, colour, source }]));
    },
  };
}

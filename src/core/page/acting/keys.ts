import { ProblemError } from '../../problem';
import { clip } from '../../text';

export const MODIFIERS = ['Alt', 'Control', 'Meta', 'Shift'] as const;
export type Modifier = (typeof MODIFIERS)[number];

/** One key going down and up, described as on a US keyboard. */
export interface Keystroke {
  key: string;
  code: string;
  keyCode: number;
  /** What it enters, if anything. */
  text?: string;
  modifiers: Modifier[];
}

type Key = Omit<Keystroke, 'modifiers'>;

const KEY_CODES: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
  ContextMenu: 93,
  ...Object.fromEntries(Array.from({ length: 12 }, (_, at) => [`F${at + 1}`, 112 + at])),
};

const SPELLINGS: Record<string, string> = {
  ...Object.fromEntries(Object.keys(KEY_CODES).map((name) => [name.toLowerCase(), name])),
  return: 'Enter',
  esc: 'Escape',
  del: 'Delete',
  space: ' ',
  spacebar: ' ',
  plus: '+',
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  ctrl: 'Control',
  option: 'Alt',
  cmd: 'Meta',
  command: 'Meta',
};

/** Each key's plain and shifted character, code and key code. */
const CHARACTER_KEYS: [characters: string, code: string, keyCode: number][] = [
  [' ', 'Space', 32],
  [';:', 'Semicolon', 186],
  ['=+', 'Equal', 187],
  [',<', 'Comma', 188],
  ['-_', 'Minus', 189],
  ['.>', 'Period', 190],
  ['/?', 'Slash', 191],
  ['`~', 'Backquote', 192],
  ['[{', 'BracketLeft', 219],
  ['\\|', 'Backslash', 220],
  [']}', 'BracketRight', 221],
  ['\'"', 'Quote', 222],
  ...[...')!@#$%^&*('].map((shifted, digit): [string, string, number] => [
    `${digit}${shifted}`,
    `Digit${digit}`,
    48 + digit,
  ]),
  ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter): [string, string, number] => [
    letter.toLowerCase() + letter,
    `Key${letter}`,
    letter.charCodeAt(0),
  ]),
];

const keyFor = (character: string) => CHARACTER_KEYS.find(([characters]) => characters.includes(character));

/** The stroke that enters one character, which need not be on the keyboard. */
export function strokeOf(character: string): Keystroke {
  const [characters = '', code = '', keyCode = 0] = keyFor(character) ?? [];
  return { key: character, code, keyCode, text: character, modifiers: characters[1] === character ? ['Shift'] : [] };
}

const isModifier = (name: string): name is Modifier => (MODIFIERS as readonly string[]).includes(name);

export function namedKey(name: string): Key {
  const code = isModifier(name) ? `${name}Left` : name;
  return { key: name, code, keyCode: KEY_CODES[name] ?? 0, ...(name === 'Enter' && { text: '\r' }) };
}

function spelled(word: string): string {
  if ([...word].length === 1) return word;
  if (Object.hasOwn(SPELLINGS, word.toLowerCase())) return SPELLINGS[word.toLowerCase()] as string;
  const character = /^(?:Key|Digit)(\w)$/.exec(word)?.[1];
  if (character) return character.toLowerCase();
  throw new ProblemError(
    'unknown-key',
    `There is no key “${clip(word, 30)}”. Give one key or chord, such as Enter, Escape, Tab, ArrowDown or Control+A; use type for text.`,
  );
}

/** Reads a key or chord such as "Control+Shift+Z". */
export function parseChord(chord: string): Keystroke {
  const names = (chord === ' ' ? [chord] : chord.trim().split(/\s*\+\s*(?=.)/)).map(spelled);
  const name = names.pop() ?? '';
  const held = names.filter(isModifier);
  if (held.length < names.length) {
    throw new ProblemError('unknown-key', 'Only Control, Shift, Alt and Meta can be held. Press one key at a time.');
  }
  if (Object.hasOwn(KEY_CODES, name)) return withModifiers({ ...namedKey(name), modifiers: [] }, held);
  const characters = keyFor(name)?.[0] ?? name;
  if (held.includes('Shift')) return withModifiers(strokeOf(characters[1] ?? name), held);
  // People write Control+A for the A key, without meaning Shift.
  return withModifiers(strokeOf(held.length > 0 ? name.toLowerCase() : name), held);
}

function withModifiers({ text, ...stroke }: Keystroke, held: Modifier[]): Keystroke {
  const modifiers = MODIFIERS.filter((modifier) => held.includes(modifier) || stroke.modifiers.includes(modifier));
  const entersText = text !== undefined && modifiers.every((modifier) => modifier === 'Shift');
  return { ...stroke, modifiers, ...(entersText && { text }) };
}

const EDITING_COMMANDS: Record<string, string> = { a: 'selectAll', z: 'undo', Z: 'redo', c: 'copy', x: 'cut' };

/** The editing command of a Control or Meta chord. macOS and synthetic events do not derive it from the keys. */
export function editingCommandOf({ key, modifiers }: Keystroke): string | undefined {
  const isShortcut = (modifiers.includes('Control') || modifiers.includes('Meta')) && !modifiers.includes('Alt');
  return isShortcut ? EDITING_COMMANDS[key] : undefined;
}

/** Bold, italic and underline. */
export const isFormattingChord = (chord: string): boolean => /^(Control|Meta)\+[biu]$/.test(chord);

const isMac = (): boolean => globalThis.navigator?.userAgent.includes('Mac') === true;

/** On macOS, editors take Control+A to the start of the line. */
export const SELECT_ALL = isMac() ? 'Meta+A' : 'Control+A';

/** Reads the keys to hold for a click, such as "Control+Shift". On macOS a click with Control is a right click. */
export function parseModifiers(keys: string): Modifier[] {
  const names = keys
    .split(/[\s+,]+/)
    .filter(Boolean)
    .map(spelled);
  if (names.length === 0 || !names.every(isModifier))
    throw new ProblemError('unknown-key', 'Only Control, Shift, Alt and Meta can be held during a click.');
  return [...new Set(names.map((name) => (name === 'Control' && isMac() ? 'Meta' : name)))];
}

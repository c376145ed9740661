import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fitBackup } from '../../src/core/backup/fit';
import { MAX_BACKUP_BYTES, parseBackup } from '../../src/core/backup/format';

const sample = parseBackup(readFileSync('test/fixtures/formats/backup-1.json', 'utf8'));
const whole = { ...sample, history: Array(10).fill(sample.history[0]) };
const bytes = (value) => Buffer.byteLength(JSON.stringify(value));

test('a backup that fits is left as it is', () => {
  expect(fitBackup(whole)).toEqual({ backup: whole, notes: [] });
});

test.each([
  [0.8, /^The prompts of \d older runs/],
  [0.2, /^The \d oldest runs/],
])('with %d of the room it needs, a backup keeps its tasks and says what it left out', (share, note) => {
  const { backup, notes } = fitBackup(whole, bytes(whole) * share);
  expect(bytes(backup)).toBeLessThanOrEqual(bytes(whole) * share);
  expect(backup.tasks).toEqual(whole.tasks);
  expect(notes[0]).toMatch(note);
});

test('an oversized file is refused', () => {
  expect(() => parseBackup(' '.repeat(MAX_BACKUP_BYTES + 1))).toThrow(/at most 50 MB/);
});

import { type Backup, MAX_BACKUP_BYTES } from './format';

const bytesOf = (value: unknown): number => new TextEncoder().encode(JSON.stringify(value)).length;

/** Keeps a backup small enough to be restored. The oldest prompts give way first, then the oldest runs. */
export function fitBackup(whole: Backup, limit = MAX_BACKUP_BYTES): { backup: Backup; notes: string[] } {
  let left = limit - bytesOf({ ...whole, history: [] });
  const fits = (value: unknown): boolean => {
    left -= bytesOf(value) + 1;
    return left >= 0;
  };
  const kept = whole.history.filter(({ run }) => fits({ run, exchanges: [] }));
  const history = kept.map(({ run, exchanges }) => ({ run, exchanges: fits(exchanges) ? exchanges : [] }));
  const withoutRuns = whole.history.length - kept.length;
  const withoutPrompts = kept.filter(({ exchanges }, at) => exchanges.some(Boolean) && !history[at]?.exchanges.length);
  const notes = [
    withoutRuns > 0 ? `The ${withoutRuns} oldest runs did not fit in the file.` : '',
    withoutPrompts.length > 0 ? `The prompts of ${withoutPrompts.length} older runs did not fit in the file.` : '',
  ];
  return { backup: { ...whole, history }, notes: notes.filter(Boolean) };
}

export const WEEKDAYS = ['Sunday', 'Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** A schedule as its form shows it. `cron` counts only when `every` is `custom`. */
export interface Repetition {
  every: 'hour' | 'day' | 'weekday' | 'week' | 'custom';
  /** HH:MM */
  time: string;
  weekday: string;
  cron: string;
}

export function cronOf({ every, time, weekday, cron }: Repetition): string {
  if (every === 'custom') return cron;
  if (every === 'hour') return '0 * * * *';
  const [hour, minute] = time.split(':').map(Number);
  return `${minute} ${hour} * * ${{ day: '*', weekday: '1-5', week: weekday }[every]}`;
}

export function repetitionOf(cron = '0 9 * * *'): Repetition {
  const [, minute = '0', hour = '9', days] = /^([0-5]?\d) (1?\d|2[0-3]) \* \* (\*|1-5|[0-6])$/.exec(cron) ?? [];
  const shown = { time: `${hour.padStart(2, '0')}:${minute.padStart(2, '0')}`, weekday: '1', cron };
  if (days === undefined) return { ...shown, every: cron === '0 * * * *' ? 'hour' : 'custom' };
  if (days === '*') return { ...shown, every: 'day' };
  return days === '1-5' ? { ...shown, every: 'weekday' } : { ...shown, every: 'week', weekday: days };
}

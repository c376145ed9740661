import browser from 'webextension-polyfill';

export type Repair = 'model' | 'skip';

const keyOf = (runId: string): string => `repair:${runId}`;

/** Tells the planner what the user chose for the step at which the replay paused. */
export const leaveRepair = (runId: string, repair: Repair): Promise<void> =>
  browser.storage.session.set({ [keyOf(runId)]: repair });

/** A repair is good for one try. After a crash the replay simply pauses again. */
export async function takeRepair(runId: string): Promise<Repair | undefined> {
  const key = keyOf(runId);
  const repair = (await browser.storage.session.get(key))[key] as Repair | undefined;
  await browser.storage.session.remove(key);
  return repair;
}

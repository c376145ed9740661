import { useState } from 'react';
import type { Fields, Value } from '../../core/messages';
import { type Problem, problemOf } from '../../core/problem';
import { send } from '../state/send';

export interface SectionProps {
  settings: Value<'settings.get'>;
}

/** Saves each change as it is made; quick changes in a row are all kept. */
export function useSettingsChange(): { change(fields: Fields<'settings.update'>): void; problem?: Problem } {
  const [problem, setProblem] = useState<Problem>();
  return {
    problem,
    change: (fields) =>
      void send('settings.update', fields).then(
        () => setProblem(undefined),
        (error: unknown) => setProblem(problemOf(error)),
      ),
  };
}

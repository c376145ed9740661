import type { ReactNode } from 'react';
import { Choice, TextField } from '../ui/fields';
import { Section } from '../ui/layout';
import { ProblemNotice } from '../ui/notice';
import { Shortcuts } from './shortcuts';
import { type SectionProps, useSettingsChange } from './use-settings-change';

const APPROVAL_MODES = [
  { mode: 'every-step', label: 'Ask at every step', hint: 'Nothing is done on a page until you approve it.' },
  {
    mode: 'risky-steps',
    label: 'Ask at risky steps',
    hint: 'Reads, types and moves within a site unasked. Asks before buying, sending, deleting, uploading, downloading, using a secret or going to another site.',
  },
] as const;

const LIMITS = [
  { name: 'maxSteps', label: 'Steps a run', min: 1, max: 1000, required: true },
  { name: 'maxRunTokens', label: 'Tokens a run', min: 1000, required: true },
  { name: 'maxRunCost', label: 'US dollars a run', min: 0.01, step: 0.01, placeholder: 'No cap' },
  { name: 'summaryTokens', label: 'Page tokens a step', min: 200, max: 100_000, required: true },
] as const;

export function RunsSection({ settings }: SectionProps): ReactNode {
  const { change, problem } = useSettingsChange();
  return (
    <>
      <ProblemNotice problem={problem} />
      <Section title="Approval">
        {APPROVAL_MODES.map(({ mode, label, hint }) => (
          <Choice
            key={mode}
            type="radio"
            name="approval"
            label={label}
            hint={hint}
            on={settings.approval === mode}
            onSwitch={() => change({ approval: mode })}
          />
        ))}
      </Section>
      <Section title="Limits">
        <div className="columns">
          {LIMITS.map((limit) => (
            <TextField
              key={limit.name}
              {...limit}
              type="number"
              defaultValue={settings[limit.name] ?? ''}
              // Saved while typing, because the popup can close without the field ever losing the focus.
              onChange={({ target }) =>
                target.validity.valid && change({ [limit.name]: target.value ? target.valueAsNumber : null })
              }
              // What was not valid was not saved, so the field goes back to what was.
              onBlur={({ target }) => {
                if (!target.validity.valid) target.value = target.defaultValue;
              }}
            />
          ))}
        </div>
        <p className="hint">
          A run that reaches a limit waits for you. The cost cap needs the <a href="#/settings/model">model’s prices</a>
          .
        </p>
      </Section>
      <Section title="What the model sees">
        <Choice
          label="Send a screenshot with each step"
          hint="For canvas and visual tasks. Password and card fields are masked. The model must accept images."
          on={settings.screenshots}
          onSwitch={(screenshots) => change({ screenshots })}
        />
      </Section>
      <Shortcuts />
    </>
  );
}

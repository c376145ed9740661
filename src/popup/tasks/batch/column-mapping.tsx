import { Play } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { BatchPreview } from '../../../core/messages/task-batch';
import type { AttachedFile } from '../../../core/page/acting/actions';
import { type Problem, problemOf } from '../../../core/problem';
import type { Parameter, Task } from '../../../core/tasks/format';
import { leaderOf } from '../../../core/tasks/parameters';
import type { Mapping } from '../../../core/tasks/sheets';
import type { Answers, Question } from '../../../core/tasks/sheets/questions';
import { clip } from '../../../core/text';
import { count } from '../../format';
import { requireTab } from '../../run/start';
import { navigate } from '../../state/route';
import { send } from '../../state/send';
import { useTarget } from '../../state/target';
import { useAttempt } from '../../state/use-attempt';
import { Button } from '../../ui/button';
import { Choice, SelectField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Section } from '../../ui/layout';
import { Notice, ProblemNotice } from '../../ui/notice';
import { DataTable } from '../../ui/table-frame';
import { TargetBar } from '../../ui/target-bar';
import { RiskyStepsChoice } from '../risky-steps-choice';

const LISTED_FAULTS = 8;

function fallbackOf({ parameters }: Task, parameter: Parameter): string {
  const leader = leaderOf(parameters, parameter);
  return leader ? `as ${leader.name}` : `always “${clip(parameter.default, 40)}”`;
}

function OpenQuestion({ question, onAnswer }: { question: Question; onAnswer(value: string): void }): ReactNode {
  return (
    <Notice tone={question.answer ? 'info' : 'warn'}>
      <fieldset className="stack tight">
        <legend className="strong">{question.text}</legend>
        {question.choices.map(({ value, label }) => (
          <Choice
            key={value}
            type="radio"
            name={question.id}
            label={label}
            on={question.answer === value}
            onSwitch={() => onAnswer(value)}
          />
        ))}
      </fieldset>
    </Notice>
  );
}

function Faults({ faults, faultyRows }: BatchPreview): ReactNode {
  if (faultyRows === 0) return null;
  return (
    <Notice tone="warn">
      <p className="strong">{count(faultyRows, 'row')} will fail</p>
      <ul className="bullets">
        {faults.slice(0, LISTED_FAULTS).map(({ row, reason }) => (
          <li key={row}>
            Row {row}: {reason}
          </li>
        ))}
        {faultyRows > LISTED_FAULTS && <li>And {faultyRows - LISTED_FAULTS} more.</li>}
      </ul>
      <p>Correct the file and choose it again, or start now and correct those rows afterwards.</p>
    </Notice>
  );
}

/** Shows what a file's rows will enter, and asks what the file leaves open. */
export function ColumnMapping({
  task,
  file,
  onCancel,
}: {
  task: Task;
  file: AttachedFile;
  onCancel(): void;
}): ReactNode {
  const target = useTarget();
  const starting = useAttempt();
  const [mapping, setMapping] = useState<Mapping>();
  const [answers, setAnswers] = useState<Answers>({});
  const [{ preview, problem }, setRead] = useState<{ preview?: BatchPreview; problem?: Problem }>({});
  const [taskId, tabId] = [task.id, target?.id];

  useEffect(() => {
    let current = true;
    void send('batch.preview', { taskId, tabId, file, mapping, answers })
      .then(
        (value) => ({ preview: value }),
        (error: unknown) => ({ problem: problemOf(error) }),
      )
      .then((read) => current && setRead(read));
    return () => {
      current = false;
    };
  }, [taskId, tabId, file, mapping, answers]);

  async function start(): Promise<void> {
    const { batchId } = await send('batch.start', { taskId, tabId: requireTab(target).id, file, mapping, answers });
    navigate(`tasks/${taskId}/batch/${batchId}`);
  }

  if (!preview) {
    return (
      <div className="stack">
        {problem ? <ProblemNotice problem={problem} /> : <p role="status">Reading {file.name}…</p>}
        <Button onClick={onCancel}>Choose another file</Button>
      </div>
    );
  }
  const { columns, unused, entered, questions, refusal, rowCount } = preview;
  const isOpen = questions.some(({ answer }) => answer === undefined);
  const names = task.parameters.map(({ name }) => name);
  const hasColumn = (parameter?: Parameter): boolean => Boolean(parameter && preview.mapping[parameter.name]);
  const fixed = task.parameters
    .filter((each) => !hasColumn(each) && !hasColumn(leaderOf(task.parameters, each)))
    .map(({ name }) => name);
  return (
    <Form onSubmit={() => starting.attempt(start)}>
      <h2>
        {file.name}: {count(rowCount, 'row')}
      </h2>
      <div className="columns">
        {task.parameters.map((parameter) => (
          <SelectField
            key={parameter.name}
            label={`Column for ${parameter.name}`}
            value={(mapping ?? preview.mapping)[parameter.name] ?? ''}
            onChange={(event) => setMapping({ ...(mapping ?? preview.mapping), [parameter.name]: event.target.value })}
          >
            <option value="">None: {fallbackOf(task, parameter)}</option>
            {columns.map((column, at) => (
              <option key={at}>{column}</option>
            ))}
          </SelectField>
        ))}
      </div>
      {refusal ? (
        <Notice tone="warn">{refusal}</Notice>
      ) : (
        unused.length > 0 && <Notice>Not used: {clip(unused.join(', '), 400)}</Notice>
      )}
      {!refusal && fixed.length > 0 && (
        <Notice tone="warn">With no column, every row gets the same {fixed.join(', ')}.</Notice>
      )}
      {questions.map((question) => (
        <OpenQuestion
          key={question.id}
          question={question}
          onAnswer={(value) => setAnswers({ ...answers, [question.id]: value })}
        />
      ))}
      <Faults {...preview} />
      <Section title={refusal ? 'The first rows' : 'The first rows, as they will be entered'}>
        <DataTable
          label="The first rows"
          columns={refusal ? columns : names}
          rows={refusal ? preview.sample : entered.map((params) => names.map((name) => clip(params[name] ?? '', 200)))}
        />
      </Section>
      <RiskyStepsChoice task={task} />
      <TargetBar />
      <ProblemNotice problem={starting.problem} />
      <div className="row">
        <Button type="submit" tone="primary" icon={Play} disabled={isOpen || refusal !== undefined}>
          Start {count(rowCount, 'row')}
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
        {isOpen && <span className="hint">Answer the question above first.</span>}
      </div>
    </Form>
  );
}

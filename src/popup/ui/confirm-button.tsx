import { Trash2 } from 'lucide-react';
import { type ReactNode, useId, useRef } from 'react';
import { Button, IconButton } from './button';

interface Props {
  label: string;
  /** What will be lost. */
  question: string;
  /** The word on the button that goes ahead. */
  verb?: string;
  iconOnly?: boolean;
  onConfirm(): void;
}

/** A button for what cannot be undone. */
export function ConfirmButton({ label, question, verb = 'Delete', iconOnly, onConfirm }: Props): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const questionId = useId();
  const ask = (): void => dialog.current?.showModal();
  return (
    <>
      {iconOnly ? (
        <IconButton icon={Trash2} label={label} onClick={ask} />
      ) : (
        <Button icon={Trash2} onClick={ask}>
          {label}
        </Button>
      )}
      <dialog ref={dialog} aria-labelledby={questionId}>
        <form method="dialog" className="stack">
          <p id={questionId}>{question}</p>
          <div className="row end">
            <Button type="submit">Cancel</Button>
            <Button type="submit" tone="danger" onClick={onConfirm}>
              {verb}
            </Button>
          </div>
        </form>
      </dialog>
    </>
  );
}

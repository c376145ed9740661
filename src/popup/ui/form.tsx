import type { ComponentProps, ReactNode } from 'react';

interface Props extends Omit<ComponentProps<'form'>, 'onSubmit'> {
  /** Gets the text of each named field. */
  onSubmit(fields: Record<string, string>, form: HTMLFormElement): void;
  onCancel?(): void;
}

/** A form that stays on the page, keeps what was typed when it is refused, and is left with Escape. */
export function Form({ onSubmit, onCancel, className = 'stack', ...rest }: Props): ReactNode {
  return (
    <form
      className={className}
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        const form = event.currentTarget;
        onSubmit(Object.fromEntries(new FormData(form)) as Record<string, string>, form);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || !onCancel) return;
        // Escape would otherwise close the popup.
        event.preventDefault();
        onCancel();
      }}
    />
  );
}

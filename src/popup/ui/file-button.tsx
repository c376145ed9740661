import { type ReactNode, useRef } from 'react';
import { openFullPage, surface } from '../state/surface';
import { Button, type ButtonProps } from './button';

interface Props extends ButtonProps {
  accept?: string;
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
  /** A file chooser takes the focus, which closes the popup, so from there the button leads to a view that stays. */
  leavePopup?(): void;
}

export function FileButton({ accept, multiple, onFiles, leavePopup = openFullPage, ...button }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button {...button} onClick={() => (surface === 'popup' ? leavePopup() : input.current?.click())} />
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ target }) => {
          const [first, ...rest] = target.files ?? [];
          if (first) onFiles([first, ...rest]);
          // Choosing the same file again must count as a change.
          target.value = '';
        }}
      />
    </>
  );
}

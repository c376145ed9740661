import { type ReactNode, useEffect, useState } from 'react';
import browser, { type Commands } from 'webextension-polyfill';
import { MODIFIER } from '../state/use-shortcut';
import { Section } from '../ui/layout';
import { DataTable } from '../ui/table-frame';

const IN_VIEWS = [
  ['Approve', `${MODIFIER}+Enter`],
  ['Reject', `${MODIFIER}+Backspace`],
  ['Edit the step', `${MODIFIER}+E`],
  ['Stop', `${MODIFIER}+.`],
];

export function Shortcuts(): ReactNode {
  const [commands, setCommands] = useState<Commands.Command[]>([]);
  useEffect(() => void browser.commands.getAll().then(setCommands), []);
  const anywhere = commands.map(({ description, shortcut }) => [description || 'Open Surefoot', shortcut || 'Not set']);
  return (
    <Section title="Keyboard">
      <DataTable label="Shortcuts in Surefoot" columns={['In Surefoot', 'Keys']} rows={IN_VIEWS} />
      <DataTable label="Shortcuts on any page" columns={['On any page', 'Keys']} rows={anywhere} />
      <p className="hint">Change the second set on the browser’s Extensions page, under keyboard shortcuts.</p>
    </Section>
  );
}

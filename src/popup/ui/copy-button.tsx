import { Check, Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Button } from './button';

export function CopyButton({ text, label = 'Copy' }: { text(): string; label?: string }): ReactNode {
  const [copied, setCopied] = useState(false);
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(text());
    setCopied(true);
    setTimeout(() => setCopied(false), 1500);
  }
  return (
    <Button tone="quiet" icon={copied ? Check : Copy} onClick={copy} aria-live="polite">
      {copied ? 'Copied' : label}
    </Button>
  );
}

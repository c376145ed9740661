import type { ReactNode } from 'react';
import { Button } from './button';

interface Props {
  labels?: [back: string, next: string];
  onBack?(): void;
  onNext?(): void;
}

export function Pager({ labels: [back, next] = ['Previous', 'Next'], onBack, onNext }: Props): ReactNode {
  if (!onBack && !onNext) return null;
  return (
    <div className="row between">
      <Button disabled={!onBack} onClick={onBack}>
        {back}
      </Button>
      <Button disabled={!onNext} onClick={onNext}>
        {next}
      </Button>
    </div>
  );
}

export function OffsetPager(props: {
  offset: number;
  size: number;
  total: number;
  onMove(to: number): void;
}): ReactNode {
  const { offset, size, total, onMove } = props;
  return (
    <Pager
      onBack={offset > 0 ? () => onMove(offset - size) : undefined}
      onNext={offset + size < total ? () => onMove(offset + size) : undefined}
    />
  );
}

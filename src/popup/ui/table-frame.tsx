import type { ComponentProps, ReactNode } from 'react';

/** A table that scrolls sideways when it is wider than the view. */
export function TableFrame({ label, ...table }: ComponentProps<'table'> & { label: string }): ReactNode {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard can scroll only what it can focus.
    <figure className="table-frame" aria-label={label} tabIndex={0}>
      <table {...table} />
    </figure>
  );
}

export function DataTable(props: { label: string; columns: string[]; rows: ReactNode[][] }): ReactNode {
  return (
    <TableFrame label={props.label}>
      <thead>
        <tr>
          {props.columns.map((column, at) => (
            <th key={at}>{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map((row, number) => (
          <tr key={number}>
            {row.map((cell, at) => (
              <td key={at}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </TableFrame>
  );
}

import type { ReactNode } from 'react';
import { useConsole } from '../provider/ConsoleContext';
import { Missing } from './valueStyles';

/** A pure date, shown as it came: no time zone applies to it. */
export function DateValue({ value }: { readonly value: string | null }): ReactNode {
  return value === null ? <Missing /> : <time dir="ltr">{value}</time>;
}

/** A timestamp in the viewer's zone. With `dateOnly`, the time of day is in the tooltip. */
export function TimeValue({
  value,
  dateOnly,
}: {
  readonly value: string | null;
  readonly dateOnly?: boolean;
}): ReactNode {
  const { format } = useConsole();
  if (value === null) return <Missing />;
  const text = format.time(value);
  return (
    <time dir="ltr" dateTime={value} title={dateOnly ? text : undefined}>
      {dateOnly ? text.split(' ')[0] : text}
    </time>
  );
}

export function NumberValue({
  value,
  bytes,
}: {
  readonly value: number | null;
  readonly bytes?: boolean;
}): ReactNode {
  const { format } = useConsole();
  if (value === null) return <Missing />;
  return bytes ? format.bytes(value) : format.number(value);
}

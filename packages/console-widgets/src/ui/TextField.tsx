import { useId, type InputHTMLAttributes, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { focusRing, inputFrame, largeControlHeight } from '../theme/mixins';

/** The props of `TextField`. */
export interface TextFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  /** Shown above the input. */
  readonly label: string;
}

const Frame = styled.div`
  display: grid;
  gap: 4px;
  font-weight: 550;
`;

const Input = styled.input`
  ${inputFrame}
  ${focusRing}
  inline-size: 100%;
  block-size: ${largeControlHeight};
  padding: 0 12px;
  font-weight: 400;
`;

/** An input with its label above it. */
export function TextField({ label, ...input }: TextFieldProps): ReactNode {
  const id = useId();
  return (
    <Frame data-part="field">
      <label htmlFor={id}>{label}</label>
      <Input {...input} id={id} />
    </Frame>
  );
}

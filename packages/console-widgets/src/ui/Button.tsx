import { forwardRef, type ButtonHTMLAttributes, type ComponentType } from 'react';
import { styled } from 'styled-components';
import { focusRing } from '../theme/mixins';
import { tokens } from '../theme/tokens';

/** An icon, such as one of lucide's. */
export type Icon = ComponentType<{ size?: number; 'aria-hidden'?: boolean }>;

/** The props of `Button`. One without children needs an `aria-label`, which is also its tooltip. */
export interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  /** A view has one `primary` button. Defaults to `secondary`. */
  readonly variant?: 'primary' | 'secondary' | 'quiet';
  /** 24, 32 or 40 px high. Defaults to `medium`. */
  readonly size?: 'small' | 'medium' | 'large';
  readonly icon?: Icon;
}

export const buttonLook = `
  box-sizing: border-box;
  display: inline-flex;
  flex: none;
  align-items: center;
  justify-content: center;
  gap: 8px;
  block-size: 32px;
  min-inline-size: 32px;
  margin: 0;
  padding: 0 12px;
  border: 1px solid ${tokens.line};
  border-radius: ${tokens.controlRadius};
  background: ${tokens.surface};
  color: ${tokens.text};
  font: inherit;
  font-size: 13px;
  font-weight: 550;
  white-space: nowrap;
  text-decoration: none;
  cursor: pointer;
  &:hover { background: ${tokens.sunken}; }
  ${focusRing}
`;

const StyledButton = styled.button`
  ${buttonLook}

  &[data-variant='primary'] {
    border-color: transparent;
    background: ${tokens.accent};
    color: ${tokens.onAccent};
    &:hover {
      background: color-mix(in srgb, ${tokens.accent} 88%, ${tokens.text});
    }
  }
  &[data-variant='quiet'] {
    border-color: transparent;
    background: none;
    color: ${tokens.muted};
    &:hover {
      background: color-mix(in srgb, currentColor 10%, transparent);
    }
  }
  &[data-size='small'] {
    block-size: 24px;
    min-inline-size: 24px;
  }
  &[data-size='large'] {
    block-size: 40px;
    min-inline-size: 40px;
    padding-inline: 16px;
    font-size: 14px;
  }
  &[data-icon-only] {
    padding: 0;
  }
  &:disabled,
  &[aria-disabled='true'] {
    opacity: 0.5;
    cursor: default;
  }
`;

/** A button of the UI kit. */
export const Button = forwardRef<HTMLButtonElement, ButtonProps>(function Button(
  { variant = 'secondary', size = 'medium', icon: Icon, children, ...rest },
  ref,
) {
  return (
    <StyledButton
      ref={ref}
      type="button"
      title={rest['aria-label']}
      data-part="button"
      data-variant={variant}
      data-size={size}
      data-icon-only={children === undefined || undefined}
      {...rest}
    >
      {Icon && <Icon size={size === 'small' ? 14 : 16} aria-hidden />}
      {children}
    </StyledButton>
  );
});

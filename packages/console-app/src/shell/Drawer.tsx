import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Dialog = styled.dialog`
  max-block-size: none;
  margin: 0;
  margin-inline-end: auto;
  padding: 0;
  border: 0;

  &::backdrop {
    background: rgb(0 0 0 / 50%);
  }
`;

interface DrawerProps {
  readonly label: string;
  readonly onClose: () => void;
  readonly children: ReactNode;
}

/** A modal panel at the edge of a narrow screen. Escape, the backdrop and any link close it. */
export function Drawer({ label, onClose, children }: DrawerProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, and not only removing it, gives the focus back to the button that opened it.
    return () => element?.close();
  }, []);

  return (
    <Dialog
      ref={dialog}
      aria-label={label}
      onCancel={onClose}
      onClick={({ target, currentTarget }) => {
        if (target === currentTarget || (target instanceof Element && target.closest('a'))) onClose();
      }}
    >
      {children}
    </Dialog>
  );
}

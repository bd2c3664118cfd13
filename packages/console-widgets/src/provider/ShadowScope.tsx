import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';

/** Renders into an open shadow root of its own, in the browser only. */
export function ShadowScope({ children }: { readonly children: (root: ShadowRoot) => ReactNode }): ReactNode {
  const [host, setHost] = useState<HTMLElement | null>(null);
  const [attach] = useState(() => (element: HTMLElement | null) => {
    if (element && !element.shadowRoot) element.attachShadow({ mode: 'open' });
    setHost(element);
  });
  const root = host?.shadowRoot;
  return (
    <div ref={attach} data-part="shadow-host">
      {root && createPortal(children(root), root)}
    </div>
  );
}

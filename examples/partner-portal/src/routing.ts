import { fromPath, sources, toPath, type Destination } from '@spillwatch/console-core';
import type { Navigation } from '@spillwatch/console-widgets';
import { useMemo } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { brand } from './brand';
import { ticketSource } from './tickets/ticketSource';

/** Where the portal keeps the console's screens. */
export const SECURITY = '/security';

export const hrefOf = (destination: Destination): string => SECURITY + toPath(destination, brand);

// A URL leaves out the secrets of a query, and history state is written to disk. So both point into memory.
const visits = new Map<unknown, Destination>();

/** Makes the widgets' links steps of the portal's router. */
export function useNavigation(): Required<Omit<Navigation, 'guard'>> {
  const navigate = useNavigate();
  return useMemo(() => {
    const go: Navigation['navigate'] = (destination, { replace } = {}) => {
      const visit = crypto.randomUUID();
      visits.set(visit, destination);
      void navigate(hrefOf(destination), { state: visit, replace });
    };
    return {
      href: hrefOf,
      navigate: go,
      // The router counts its own entries in `idx`. Before the first one lies another site.
      back: (fallback) =>
        (history.state as { idx?: number } | null)?.idx ? void navigate(-1) : go(fallback),
    };
  }, [navigate]);
}

/** What the current URL names, or null. */
export function useDestination(): Destination | null {
  const location = useLocation();
  return useMemo(() => {
    const path = location.pathname.slice(SECURITY.length) + location.search;
    return visits.get(location.state) ?? fromPath(path, [...sources, ticketSource], brand);
  }, [location]);
}

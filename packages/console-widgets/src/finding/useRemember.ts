import { recentSearches, type Fields, type KeptSearch } from '@spillwatch/console-core';
import { useConsole } from '../provider/ConsoleContext';

/** Gives what adds a search to the user's recent ones. Against a server without saved searches, nothing is kept. */
export function useRemember(): (search: KeptSearch, fields: Fields) => void {
  const { client, storage } = useConsole();
  return (search, fields) => {
    const { user } = client.session.getSnapshot();
    void client
      .capabilities()
      .then(
        ({ extensions }) =>
          user && extensions.includes('saved-searches') && recentSearches(storage, user).add(search, fields),
      );
  };
}

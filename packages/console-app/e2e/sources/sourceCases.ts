interface SourceCase {
  name: string;
  path: string;
  favorites: string;
  /** It finds more than a page in the demo. */
  query?: string;
  /** A field with a sortable column or a place in the sort selector, and the direction that it starts in. */
  sort: string;
  /** Where the first link of a row leads. */
  detail?: RegExp;
}

const standard = (
  name: string,
  segment: string,
  sort: string,
  more: Partial<SourceCase> = {},
): SourceCase => ({
  name,
  path: `/${segment}/search`,
  favorites: `/${segment}/favorite`,
  sort,
  detail: new RegExp(`/${segment}/\\w+$`),
  ...more,
});

export const sourceCases = [
  standard('account', 'account', 'login,asc'),
  standard('leak-document', 'leak', 'fileName,asc', {
    path: '/leak/search/ext',
    favorites: '/leak/favorite/ext',
  }),
  standard('leak-distinct', 'leak', 'leakName,asc'),
  standard('actor', 'actor', 'name,asc', {
    path: '/actor/list',
    query: 'source:*',
    detail: /\/actor\/\w+\/accounts$/,
  }),
  standard('bot', 'bot', 'numberOfRecords,desc'),
  standard('bot-record', 'bot-record', 'ip,asc', { detail: /\/bot\/\w+$/ }),
  standard('card', 'cc', 'owner,asc'),
  standard('certificate', 'certificate', 'domain,asc'),
  standard('domain', 'domain', 'name,asc', { query: 'acme' }),
  standard('external', 'external', 'url,asc', { detail: undefined }),
  standard('mail', 'mail', 'mail,asc'),
  standard('mail-external', 'mail', 'mail,asc', {
    path: '/mail/external',
    favorites: '/mail/external-favorite',
    detail: undefined,
  }),
  standard('paste', 'paste', 'publishedAt,desc'),
  standard('post', 'post', 'authorName,asc', { detail: undefined }),
  standard('ransomware', 'ransomware', 'company,asc', { query: 'logistics' }),
  standard('social', 'social', 'likes,desc', { query: 'acme', detail: undefined }),
].map(({ query = 'acme.example', ...rest }) => ({ query, ...rest }));

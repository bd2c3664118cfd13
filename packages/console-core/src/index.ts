export {
  defaultBrand,
  sidebarColorNames,
  tokenNames,
  type Brand,
  type BrandFonts,
  type Messages,
  type Noun,
  type TokenName,
  type TokenValue,
} from './brand/brand';
export { brandTokens, sidebarBackground } from './brand/brandTokens';
export { byLanguage, coreCatalogues, flattenMessages, type Catalogues } from './brand/catalogues';
export { checkBrand } from './brand/checkBrand';
export { spellField, spellFields } from './brand/spellField';

export {
  createBulkSearch,
  firstWithResults,
  isPending,
  type BulkLine,
  type BulkSearch,
} from './bulk/createBulkSearch';
export { readBulkFile, readBulkText, type BulkInput } from './bulk/readBulkInput';

export { ConsoleError, type ErrorCode, type ErrorFacts } from './client/ConsoleError';
export { createClient, type CallOptions, type Client, type ClientOptions } from './client/createClient';
export type { TransportOptions } from './client/createTransport';
export type { GetToken } from './client/hostTokens';

export { can, features, type Feature, type Requirement, type Role } from './contract/access';
export {
  defineSource,
  endpointOf,
  type DetailOf,
  type FavoriteTraits,
  type RowOf,
  type Source,
  type SourceDefinition,
  type SourceEndpoint,
  type SourceOrigin,
  type SourcePage,
} from './contract/defineSource';
export type { Endpoint, Fetcher, Service } from './contract/endpoint';
export { getBrand, getRuntimeConfig, type RuntimeConfig } from './contract/brandEndpoints';
export type { Capabilities, Choice } from './contract/endpoints';
export type { Field, FieldKind, Fields, RecordOf, SourceRecord } from './contract/field';
export type { Page, PageInput } from './contract/page';
export { accountSource, type Account } from './contract/sources/account';
export { sources } from './contract/sources/all';
export { leakSource, splitTags, type Leak, type LeakContents } from './contract/sources/leak';
export { actorSource, type Actor } from './contract/sources/actor';
export { botSource, type Bot } from './contract/sources/bot';
export { botRecordSource, type BotRecord } from './contract/sources/botRecord';
export { cardSource, type PaymentCard } from './contract/sources/card';
export { certificateSource, type Certificate } from './contract/sources/certificate';
export { domainSource, type Domain } from './contract/sources/domain';
export { externalSource, type ExternalDocument } from './contract/sources/external';
export { leakDistinctSource, type DistinctLeak } from './contract/sources/leakDistinct';
export { leakDocumentSource, type LeakDocument } from './contract/sources/leakDocument';
export { mailSource, type Mail } from './contract/sources/mail';
export { mailExternalSource } from './contract/sources/mailExternal';
export { pasteSource, type Paste } from './contract/sources/paste';
export { postSource, type Post } from './contract/sources/post';
export { ransomwareSource, type RansomwareListing } from './contract/sources/ransomware';
export { socialSource, type SocialPost } from './contract/sources/social';
export { hasEnded, type EngineState, type JobStatus, type SearchJob } from './contract/jobs';
export {
  findLeakFile,
  getLeakDownload,
  isDownloadable,
  listLeakDownloads,
  listLeakFiles,
  queueLeakDownload,
  type LeakDownload,
  type LeakFile,
} from './contract/leakFileEndpoints';
export {
  listActorAssociations,
  listActorLeaks,
  listRansomwareLeaks,
  type ActorAssociation,
  type RelatedEndpoint,
  type RelatedLeak,
} from './contract/relatedEndpoints';
export type { SearchInput, SearchParam, SearchTraits } from './contract/searchTraits';
export type { Company, User } from './contract/user';
export type { RawObject } from './contract/values';

export {
  createDashboardLayout,
  type DashboardLayout,
  type DashboardLayoutOptions,
} from './dashboard/createDashboardLayout';
export {
  UNGROUPED,
  widgetWidths,
  type PlacedWidget,
  type WidgetDefault,
  type WidgetGroup,
  type WidgetTarget,
  type WidgetWidth,
} from './dashboard/layout';

export {
  addFavorite,
  favoriteIdsOptions,
  listFavorites,
  removeFavorite,
  type Favorite,
  type FavoriteIds,
} from './favorites/favorites';

export {
  canOpen,
  fromPath,
  isOffered,
  toPath,
  type Destination,
  type SourceDestination,
} from './navigation/destination';

export { poll, type PollOptions } from './polling/poll';
export { runPaced, type PaceOptions } from './polling/runPaced';

export { destinationOfQuestion, questionOfDestination } from './combined/combinedDestination';
export {
  checkCombined,
  combinedFields,
  combinedSourcesOf,
  queriesOf,
  type CombinedQuestion,
} from './combined/combinedQuestion';
export { createCombinedSearch } from './combined/createCombinedSearch';
export { outcomesOf, problemOf, type SourceOutcome } from './combined/outcomesOf';
export type { FollowedJob, JobState } from './polling/followJob';

export { carryQuery } from './query/carryQuery';
export { checkQuery } from './query/checkQuery';
export { completeField, type FieldCompletion } from './query/completeField';
export { parseQuery, type ParseResult } from './query/parseQuery';
export { printQuery } from './query/printQuery';
export type { QueryProblem } from './query/queryProblem';
export { redactQuery } from './query/redactQuery';
export { refang } from './query/refang';
export { scanQuery, type QueryToken } from './query/scanQuery';
export type { QueryLeaf, QueryNode } from './query/tree';

export { limits } from './rules/limits';
export { negativityBand, type NegativityBand } from './rules/negativityBand';
export { describeProblem, type Problem } from './rules/problem';
export { riskBand, type RiskBand } from './rules/riskBand';
export { riskLevelOf, riskLevelOfTags } from './rules/riskLevel';
export { rules } from './rules/rules';
export type { Verdict } from './rules/verdict';

export {
  createSearch,
  searchQueryOptions,
  toSearchResult,
  type Search,
  type SearchResult,
} from './search/createSearch';
export {
  createLiveSearch,
  failureOf,
  type LiveSearch,
  type LiveSearchState,
} from './search/createLiveSearch';
export { checkSearch, concealQuery, questionKey, type SearchQuestion } from './search/searchQuestion';
export type { Highlights, TextPart } from './search/highlights';
export { searchRecords, type SearchPage, type SearchRequest } from './search/searchRecords';
export {
  changeSearch,
  initialSearch,
  initialSearchOf,
  pageSizes,
  paramOf,
  type SearchState,
  type Sort,
} from './search/searchState';
export {
  countSelected,
  emptySelection,
  isSelected,
  toggleAll,
  toggleRow,
  type Selection,
} from './search/selection';

export type { Session, SessionOptions, SessionState } from './session/createSession';

export type { Store } from './store/createStore';
export { createStorage, type KeyValueStorage } from './store/storage';
export {
  changePassword,
  createCompanyAccount,
  deleteCompanyAccount,
  getCompanyAccount,
  getCompanySettings,
  getProfile,
  getWebhookSecret,
  listCompanyAccounts,
  listDeliveries,
  listRoles,
  replaceWebhookSecret,
  testDelivery,
  updateCompanyAccount,
  updateCompanySettings,
  updateProfile,
  type CompanyAccount,
  type CompanyAccountInput,
  type CompanySettings,
  type Delivery,
  type DeliveryMethod,
  type DeliveryTarget,
  type Preferences,
  type Profile,
} from './contract/accountEndpoints';
export {
  alertRisks,
  alertStates,
  createAlertJob,
  deleteAlertJob,
  getAlert,
  getAlertJob,
  listAlertJobs,
  listAlerts,
  updateAlertJob,
  type Alert,
  type AlertFilter,
  type AlertJob,
  type AlertJobInput,
  type AlertRisk,
  type AlertState,
  type AlertStatus,
  type Triage,
} from './contract/alertEndpoints';
export {
  alertTypes,
  alertTypesOf,
  type AlertTraits,
  type AlertType,
  type ExtractType,
} from './contract/alertTypes';
export {
  createAsset,
  createAssetGroup,
  deleteAsset,
  deleteAssetGroup,
  getAsset,
  getAssetGroup,
  listAssetGroups,
  listAssets,
  updateAsset,
  updateAssetGroup,
  type Asset,
  type AssetGroup,
  type AssetGroupInput,
  type AssetInput,
} from './contract/assetEndpoints';
export {
  alertTypesOfAsset,
  assetTypes,
  checkAssetValue,
  concealAsset,
  type AssetValue,
} from './assets/assetTypes';
export {
  combinedSources,
  downloadMatrix,
  getCombinedSearch,
  startCombinedSearch,
  type CombinedSearch,
  type Subquery,
} from './contract/combinedEndpoints';
export {
  downloadExport,
  exportCombinedSearch,
  exportFileName,
  exportFormats,
  listExports,
  type Export,
  type ExportSettings,
} from './contract/exportEndpoints';
export {
  createReport,
  deleteTemplate,
  downloadReport,
  downloadTemplate,
  listReports,
  listTemplates,
  reportFileName,
  uploadTemplate,
  type Report,
  type ReportTemplate,
} from './contract/reportEndpoints';
export { recordOfAlert, searchOfAlert } from './alerts/alertDestinations';
export {
  checkAlertKeyword,
  printAlertKeyword,
  redactKeyword,
  sourceOfAlertType,
} from './alerts/alertKeyword';
export { alertCommandsOf, createAlertFor, createAlertsFrom, type AlertCommand } from './alerts/createAlerts';
export { markAlerts, type SelectedAlerts } from './alerts/markAlerts';
export { listAll } from './client/listAll';
export { exportResults } from './exports/exportResults';
export { reportOn } from './exports/reportOn';
export type { ConsoleDestination, ConsoleScreen } from './navigation/consoleScreens';
export type { SelectedResults } from './search/selectedResults';
export { createLeaveGuards, type LeaveGuards } from './navigation/createLeaveGuards';

export {
  getAccountsByDay,
  getAccountTrend,
  getLeaksByDay,
  getLeakTrend,
  getRiskHistory,
  getStats,
  getTotalRisk,
  historyIntervals,
  riskLevels,
  statNames,
  trendTimeFrames,
  type AccountTrendItem,
  type DailyCount,
  type DailyEndpoint,
  type FigureSearch,
  type LeakTrendItem,
  type RiskCounts,
  type RiskHistoryRow,
  type RiskLeak,
  type RiskLevel,
  type RiskRow,
  type StatName,
  type Stats,
  type TrendEndpoint,
  type TrendItem,
} from './contract/statsEndpoints';
export {
  getCompanyBenchmark,
  getCountryBenchmark,
  getIndustryBenchmark,
  type Benchmark,
  type Scores,
} from './contract/benchmarkEndpoints';
export { listLatestRansomware, listNews, type NewsItem, type RansomwareNews } from './contract/feedEndpoints';
export { loadNews } from './dashboard/loadNews';
export { destinationOfFigure } from './dashboard/destinationOfFigure';

export { domainProviders, listProviderStates } from './contract/domainEndpoints';
export type {
  DomainDatum,
  DomainProvider,
  DomainRequest,
  ProviderOutcome,
  ProviderState,
} from './contract/domainEndpoints';
export { createBulkCollection } from './domains/createBulkCollection';
export type { BulkCollection, BulkCollectionState } from './domains/createBulkCollection';
export { createDomainCollection, progressOfProvider } from './domains/createDomainCollection';
export type {
  DomainAttempt,
  DomainCollection,
  DomainTarget,
  ProviderProgress,
} from './domains/createDomainCollection';
export { createDomainLookup, type DomainLookupState } from './domains/createDomainLookup';
export {
  loadDomainData,
  refreshDomains,
  sectionsOf,
  type DomainDataOrigin,
  type DomainSection,
} from './domains/domainData';
export { readLocation, readLookalike, readOpenPort } from './domains/domainValues';
export type { DomainLocation, Lookalike, OpenPort } from './domains/domainValues';
export { triageAlerts } from './alerts/triageAlerts';
export {
  addAlertNote,
  deleteAlertNote,
  listAlertNotes,
  listAssignees,
  undoTriage,
  type AlertNote,
  type TriageChange,
  type TriageResult,
} from './contract/triageEndpoints';
export {
  getExposure,
  type AddressExposure,
  type ExposedPassword,
  type ExposureSource,
  type InfectedMachine,
  type NextStep,
  type Sighting,
} from './contract/exposureEndpoints';
export { destinationOfSighting } from './exposure/destinationOfSighting';
export { nextStepsOf } from './exposure/nextStepsOf';
export { reportOnAddress } from './exposure/reportOnAddress';
export { matrixOf, type MatrixCell, type MatrixRow } from './combined/matrixOf';
export {
  createSavedSearch,
  deleteSavedSearch,
  getSavedSearch,
  listSavedSearches,
  runSavedSearch,
  updateSavedSearch,
  type KeptSearch,
  type SavedSearch,
  type SavedSearchInput,
} from './contract/savedSearchEndpoints';
export { checkSavedName, checkSavedQuery, destinationOfKept, isSearchList } from './finding/keptSearches';
export { readIndicator, type Indicator } from './finding/readIndicator';
export { recentSearches, type RecentSearches } from './finding/recentSearches';
export { isEmailAddress } from './rules/addresses';
export {
  auditActions,
  exportAuditLog,
  listAuditEntries,
  type AuditEntry,
  type AuditFilter,
} from './contract/auditEndpoints';

export { StatCard, type StatCardProps } from './dashboard/cards/StatCard';
export { CountryBenchmark, IndustryBenchmark } from './dashboard/charts/benchmarks';
export { DailyAccountsChart, DailyLeaksChart } from './dashboard/charts/dailyCharts';
export { RiskHistoryChart } from './dashboard/charts/RiskHistoryChart';
export { TotalRiskChart } from './dashboard/charts/TotalRiskChart';
export { AccountTrendChart, LeakTrendChart } from './dashboard/charts/trendCharts';
export { Dashboard, type DashboardProps } from './dashboard/Dashboard';
export type { DashboardWidget } from './dashboard/DashboardWidget';
export { NewsFeed } from './dashboard/feeds/NewsFeed';
export { RansomwareFeed } from './dashboard/feeds/RansomwareFeed';

export { SourceFavorites, type SourceFavoritesProps } from './favorites/SourceFavorites';

export { PSEUDO_LOCALE, shippedLanguages } from './i18n/catalogues';
export type { DateFormat } from './i18n/createFormat';
export { RichMessage, type RichMessageProps } from './i18n/RichMessage';
export type { Translator } from './i18n/createTranslator';
export { useMessages } from './i18n/useMessages';

export { useBrand, type Mode, type Navigation } from './provider/ConsoleContext';
export { ConsoleProvider, type ConsoleProviderProps } from './provider/ConsoleProvider';
export { useLastSearch } from './provider/lastSearch';
export { useLink, type LinkProps } from './provider/useLink';
export { useSession } from './provider/useSession';

export { CombinedResults, type CombinedResultsProps } from './results/CombinedResults';
export { CombinedSearchForm, type CombinedSearchFormProps } from './results/CombinedSearchForm';

export { preloadScreen, Screen, type ScreenProps } from './Screen';

export {
  defineSourceView,
  type Arrangement,
  type DetailField,
  type DrilldownProps,
  type PageProps,
  type RecordPart,
  type RowAction,
  type SearchSlotProps,
  type SourceColumn,
  type SourceView,
} from './search/defineSourceView';
export { screenOf, type SourceScreen } from './search/screenOf';
export { SourceDetail, type SourceDetailProps } from './search/SourceDetail';
export { SourceSearch, type SourceSearchProps } from './search/SourceSearch';
export { useDetail, type DetailResult } from './search/useDetail';
export { useSearch, type RunningSearch } from './search/useSearch';

export { accountView } from './sources/account/accountView';
export { actorView } from './sources/actor/actorView';
export { botView } from './sources/bot/botView';
export { botRecordView } from './sources/botRecord/botRecordView';
export { cardView } from './sources/card/cardView';
export { certificateView } from './sources/certificate/certificateView';
export { domainView } from './sources/domain/domainView';
export { externalView } from './sources/external/externalView';
export { leakView } from './sources/leak/leakView';
export { leakDistinctView } from './sources/leakDistinct/leakDistinctView';
export { leakDocumentView } from './sources/leakDocument/leakDocumentView';
export { mailView } from './sources/mail/mailView';
export { mailExternalView } from './sources/mailExternal/mailExternalView';
export { pasteView } from './sources/paste/pasteView';
export { postView } from './sources/post/postView';
export { ransomwareView } from './sources/ransomware/ransomwareView';
export { socialView } from './sources/social/socialView';
export { DomainLookup, type DomainLookupProps } from './sources/domain/lookup/DomainLookup';
export type { DomainQuestion } from './sources/domain/lookup/useLookups';
export { LeakDownloads } from './sources/leak/LeakDownloads';
export { LeakFiles, type LeakFilesProps } from './sources/leak/LeakFiles';
export { preferredLeakSearch } from './sources/leakDocument/leakSearchMode';

export type { Tone } from './theme/mixins';
export type { ColorScheme } from './theme/ThemeRoot';
export { tokens } from './theme/tokens';

export { Badge, type BadgeProps } from './ui/Badge';
export { Button, type ButtonProps, type Icon } from './ui/Button';
export { ErrorBoundary, type ErrorBoundaryProps } from './ui/ErrorBoundary';
export { Menu, type MenuProps } from './ui/floating/Menu';
export type { MenuChoice } from './ui/floating/menuChoices';
export { Notice, type NoticeProps } from './ui/Notice';
export { SegmentedControl, type SegmentedControlProps } from './ui/SegmentedControl';
export { Loading } from './ui/Skeleton';
export { Failure, StateMessage, type FailureProps, type StateMessageProps } from './ui/StateMessage';
export type { ColumnLayout } from './ui/table/tableColumn';
export { TextField, type TextFieldProps } from './ui/TextField';
export type { ToastKind } from './ui/toast/Toast';
export { useToast, type ShowToast } from './ui/toast/ToastProvider';

export { DestinationLink, type DestinationLinkProps } from './values/DestinationLink';
export { ExternalLink, type ExternalLinkProps } from './values/ExternalLink';
export { LongText, type LongTextProps } from './values/LongText';
export { TextValue, type TextValueProps } from './values/TextValue';
export { CompanyAccountForm } from './accounts/CompanyAccountForm';
export { CompanyAccountList } from './accounts/CompanyAccountList';
export { CompanySettingsForm } from './accounts/CompanySettingsForm';
export { MyAccount } from './accounts/MyAccount';
export { AlertDetail, type AlertDetailProps } from './alerts/AlertDetail';
export { AlertJobForm } from './alerts/AlertJobForm';
export { AlertJobList, type AlertJobListProps } from './alerts/AlertJobList';
export { AlertList, type AlertListProps } from './alerts/AlertList';
export { AssetForm, type AssetFormProps } from './assets/AssetForm';
export { AssetGroupForm } from './assets/AssetGroupForm';
export { AssetGroupList } from './assets/AssetGroupList';
export { AssetList, type AssetListProps } from './assets/AssetList';
export { ExportList } from './exports/ExportList';
export { ReportList } from './exports/ReportList';
export { TemplateList } from './exports/TemplateList';
export type { EditFormProps } from './forms/useAfterSave';
export { useCapabilities } from './provider/useCapabilities';
export { useProfile } from './provider/useProfile';
export { AuditLog, type AuditLogProps } from './audit/AuditLog';
export { ExposureDetail, type ExposureDetailProps } from './exposure/ExposureDetail';
export { RecentSearchList } from './finding/RecentSearchList';
export { SavedSearchList } from './finding/SavedSearchList';
export { SavedSearchRun, type SavedSearchRunProps } from './finding/SavedSearchRun';
export { CommandPalette, type CommandPaletteProps } from './palette/CommandPalette';
export type { PaletteScreen } from './palette/useCommands';
export { OpenAlertCount } from './triage/OpenAlertCount';

export { PSEUDO_LOCALE, shippedLanguages } from './i18n/catalogues';
export { RichMessage, type RichMessageProps } from './i18n/RichMessage';
export { useMessages, type Translator } from './i18n/useMessages';

export { useBrand, type Navigation } from './provider/ConsoleContext';
export { ConsoleProvider, type ConsoleProviderProps } from './provider/ConsoleProvider';
export { useLink, type LinkProps } from './provider/useLink';
export { useSession } from './provider/useSession';

export { Screen, type ScreenProps } from './Screen';

export {
  defineSourceView,
  type Arrangement,
  type DetailField,
  type RecordPart,
  type RowAction,
  type SourceColumn,
  type SourceView,
} from './search/defineSourceView';
export { screenOf, type SourceScreen } from './search/screenOf';
export { SourceDetail, type SourceDetailProps } from './search/SourceDetail';
export { SourceSearch, type SourceSearchProps } from './search/SourceSearch';
export { useDetail, type DetailResult } from './search/useDetail';
export { useSearch, type LiveSearch } from './search/useSearch';

export { accountView } from './sources/account/accountView';
export { leakView } from './sources/leak/leakView';

export type { Tone } from './theme/mixins';
export type { ColorScheme } from './theme/ThemeRoot';
export { tokens } from './theme/tokens';

export { Badge, type BadgeProps } from './ui/Badge';
export { Button, type ButtonProps, type Icon } from './ui/Button';
export { ErrorBoundary, type ErrorBoundaryProps } from './ui/ErrorBoundary';
export { Menu, type MenuProps } from './ui/floating/Menu';
export type { MenuChoice } from './ui/floating/menuChoices';
export { Notice, type NoticeProps } from './ui/Notice';
export { Loading } from './ui/Skeleton';
export { Failure, StateMessage, type FailureProps, type StateMessageProps } from './ui/StateMessage';
export type { ColumnLayout } from './ui/table/tableColumn';
export { TextField, type TextFieldProps } from './ui/TextField';
export type { ToastKind } from './ui/toast/Toast';
export { useToast, type ShowToast } from './ui/toast/ToastProvider';

export { DestinationLink, type DestinationLinkProps } from './values/DestinationLink';
export { TextValue, type TextValueProps } from './values/TextValue';

export {
  defineConsoleElement,
  type ConsoleElement,
  type ConsoleElementOptions,
  type NavigateDetail,
} from './element/defineConsoleElement';

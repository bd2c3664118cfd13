// The pages load the element from the server. The packages are installed only for these types.
declare module '*/embed/element.js' {
  export * from '@spillwatch/console-widgets/element';
}

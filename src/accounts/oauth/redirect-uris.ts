export const LOOPBACK_HOSTS = ['127.0.0.1', '[::1]', 'localhost'];

/** It must match exactly, but for the port on loopback, which an app learns only as it runs (RFC 8252, 7.3). */
export function isRegistered(uri: string, registered: readonly string[]): boolean {
  return registered.map(withoutLoopbackPort).includes(withoutLoopbackPort(uri)) && URL.canParse(uri);
}

function withoutLoopbackPort(uri: string): string {
  const host = LOOPBACK_HOSTS.find((name) => uri.startsWith(`http://${name}:`));
  return host ? uri.replace(/^(http:\/\/[^/?]*):\d+(?=[/?]|$)/, '$1') : uri;
}

import { isIPv6 } from 'node:net';

/**
 * What counts as one address. Whoever has an IPv6 address usually has the whole /64 around it. Some proxies add the
 * client's port, which changes with every connection. A client that has already hung up has no address.
 */
export function networkOf(address: string | undefined): string {
  if (address === undefined) return 'unknown';
  if (!address.includes(':')) return address;
  const ipv4 = /^(?:::ffff:)?([\d.]+)(?::\d+)?$/i.exec(address)?.[1];
  if (ipv4?.includes('.')) return ipv4;

  const ipv6 = /^\[(.*)\]/.exec(address)?.[1] ?? address;
  if (!isIPv6(ipv6)) return address;
  const [head = [], tail = []] = ipv6.split('::').map((half) => (half ? half.split(':') : []));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  const prefix = groups.slice(0, 4).map((group) => parseInt(group, 16).toString(16));
  return `${prefix.join(':')}::/64`;
}

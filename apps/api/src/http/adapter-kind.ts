import type { NetworkInterfaceInfo } from 'node:os';
import type { Adapter } from '@plunge/contracts';

const VPN_NAME =
  /^(utun|tun|tap|ppp|ipsec|zt|wg|cscotun|gpd)|vpn|tailscale|zerotier|wireguard|nordlynx|hamachi|anyconnect|globalprotect|forti|zscaler|warp/i;
const VIRTUAL_NAME =
  /^(docker|br-|bridge|veth|virbr|vbox|vmnet|vmenet|vnic|lx[cd]|cni|podman)|virtual|vmware|\*/i;
const WIFI_NAME = /^wl|wi-?fi|wireless/i;
const WIRED_NAME = /^(eth|en[opsx])/i;

// Windows calls many of these "Ethernet 2", so only the maker's part of the hardware address tells them from a cable.
/** A tunnel, which has none, then Cisco, GlobalProtect, Fortinet and OpenVPN. */
const VPN_HARDWARE = /^(00:00:00:00:00:00|00:05:9a|02:50:41|00:09:0f|00:ff)/i;
/** The host's side of VirtualBox and VMware. */
const VIRTUAL_HARDWARE = /^(0a:00:27|00:50:56:c0)/i;

/** Node does not say what an adapter is, so this goes by what systems and programs call theirs. */
export function adapterKind(
  name: string,
  { mac }: Pick<NetworkInterfaceInfo, 'mac'>,
  platform: NodeJS.Platform,
): Adapter['kind'] {
  if (VPN_NAME.test(name)) return 'vpn';
  if (VIRTUAL_NAME.test(name) || VIRTUAL_HARDWARE.test(mac)) return 'virtual';
  // On a MacBook the Wi-Fi is en0.
  if (WIFI_NAME.test(name) || (platform === 'darwin' && name === 'en0')) return 'wifi';
  if (VPN_HARDWARE.test(mac)) return 'vpn';
  return WIRED_NAME.test(name) ? 'wired' : 'other';
}

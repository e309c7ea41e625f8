import { adapterKind } from './adapter-kind';
import { isOwnAddress, networkAdapters, networkOrigins } from './addresses';

const REAL = 'a4:83:e7:00:00:01';
const NONE = '00:00:00:00:00:00';
const at = (address, mac = REAL, internal = false) => [{ address, mac, family: 'IPv4', internal }];

it.each([
  ['win32', 'Wi-Fi', REAL, 'wifi'],
  ['win32', 'WLAN', REAL, 'wifi'],
  ['win32', 'Ethernet', REAL, 'wired'],
  ['win32', 'Ethernet 2', '00:05:9a:3c:7a:00', 'vpn'],
  ['win32', 'Ethernet 3', '0a:00:27:00:00:0c', 'virtual'],
  ['win32', 'vEthernet (Wi-Fi)', REAL, 'virtual'],
  ['win32', 'Local Area Connection* 10', REAL, 'virtual'],
  ['win32', 'District office', NONE, 'vpn'],
  ['darwin', 'en0', REAL, 'wifi'],
  ['darwin', 'en7', REAL, 'other'],
  ['darwin', 'utun4', NONE, 'vpn'],
  ['darwin', 'bridge100', REAL, 'virtual'],
  ['linux', 'wlp2s0', REAL, 'wifi'],
  ['linux', 'enp0s31f6', REAL, 'wired'],
  ['linux', 'docker0', REAL, 'virtual'],
])('on %s takes "%s" at %s for %s', (platform, name, mac, kind) => {
  expect(adapterKind(name, { mac }, platform)).toBe(kind);
});

const INTERFACES = {
  lo: at('127.0.0.1', NONE, true),
  docker0: at('172.17.0.1'),
  tun0: at('10.8.0.2', NONE),
  eth0: at('10.1.1.5'),
  eth1: at('169.254.3.3'),
  clat: at('192.0.0.2'),
  wlan0: at('192.168.1.20'),
};

it('offers the Wi-Fi, then a cable, then a VPN, then a virtual adapter, and nothing that no phone can reach', () => {
  expect(networkAdapters('0.0.0.0', 3000, INTERFACES, 'linux')).toEqual([
    { address: 'http://192.168.1.20:3000', name: 'wlan0', kind: 'wifi' },
    { address: 'http://10.1.1.5:3000', name: 'eth0', kind: 'wired' },
    { address: 'http://10.8.0.2:3000', name: 'tun0', kind: 'vpn' },
    { address: 'http://172.17.0.1:3000', name: 'docker0', kind: 'virtual' },
  ]);
});

it.each([
  ['0.0.0.0', '192.0.0.7', []],
  ['0.0.0.0', '192.0.0.8', ['http://192.0.0.8:3000']],
  ['192.0.0.2', '192.0.0.2', []],
  ['127.0.0.1', '192.168.1.20', []],
  ['10.1.1.5', '192.168.1.20', ['http://10.1.1.5:3000']],
])('listening on %s with the address %s, offers %j', (host, address, origins) => {
  expect(networkOrigins(host, 3000, { en0: at(address) })).toEqual(origins);
});

it.each([
  ['127.0.0.1', true],
  ['::ffff:192.168.1.20', true],
  ['192.168.1.21', false],
])('knows whether %s is this computer', (caller, own) => {
  expect(isOwnAddress(caller, INTERFACES)).toBe(own);
});

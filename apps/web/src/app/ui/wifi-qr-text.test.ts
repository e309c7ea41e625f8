import { wifiQrText } from './wifi-qr-text';

it.each([
  ['a network with a password', 'Gym', 'red apple', 'WIFI:T:WPA;S:Gym;P:red apple;;'],
  ['an open network', 'Guest', '', 'WIFI:T:nopass;S:Guest;;'],
  ['marks that would end a field', 'a;b,c', '"x":\\', String.raw`WIFI:T:WPA;S:a\;b\,c;P:\"x\"\:\\;;`],
])('a Wi-Fi code carries %s', (_case, name, password, text) => {
  expect(wifiQrText({ name, password })).toBe(text);
});

it.each([
  ['red apple', 'WIFI:T:WPA;S:Gym;P:red apple;H:true;;'],
  ['', 'WIFI:T:nopass;S:Gym;H:true;;'],
])('tells a phone to search for a hidden network whose password is "%s"', (password, text) => {
  expect(wifiQrText({ name: 'Gym', password, hidden: true })).toBe(text);
});

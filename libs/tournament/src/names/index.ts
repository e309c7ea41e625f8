// Apart from the library's index, so that the public page does not carry the list of everyday words.
export { NameHider } from './name-hider';
export { namedAfterPlayer } from './named-after';

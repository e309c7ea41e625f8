import { nameKey } from '../name-key';
import { seededRandom, shuffled } from '../random';

/** No people, so that none can be a child's name, and no wars between Americans or names of Native nations. */
const NAMES = `
  Liberty Bells, Pony Express, Golden Spikes, Patriots, Midnight Riders, Mayflowers, Bald Eagles, Moonwalkers,
  Kitty Hawk Flyers, Forty-Niners, Trailblazers, Steamboats, Stagecoaches, Clipper Ships, Riveters, Town Criers,
  Lamplighters, Quill Pens, Printing Presses, Telegraphers, Light Bulbs, Model Ts, Barnstormers, Skyscrapers,
  Lady Liberty, Old Glory, Old Ironsides, Old Faithful, Stars and Stripes, Thirteen Stars, We the People, Framers,
  Signers, Delegates, Pathfinders, Mapmakers, Riverboats, Keelboats, Erie Canal Crew, Oregon Wagons,
  Santa Fe Riders, Route 66 Roadsters, Cable Cars, Iron Horses, Brooklyn Bridges, Golden Gates, Gateway Arches,
  Rushmore Rocks, Yellowstone Bison, Yosemite Bears, Redwood Giants, Canyon Condors, Prairie Schooners,
  Apollo Crew, Gemini Twins, Mercury Rockets, Space Shuttles, Voyagers, Mars Rovers, Jazz Cats, Ragtime Band,
  Motown Stars, Teddy Bears, Cherry Blossoms, Capitol Domes, Buffalo Nickels, Silver Dollars, Lucky Pennies,
  Boston Lanterns, Kite Flyers, Almanacs, Fifes and Drums, Tricorn Hats, Lighthouse Keepers, Park Rangers,
  Ferris Wheels, Victory Gardens, Code Breakers, Newsies, Yankee Doodles`
  .split(',')
  .map((name) => name.trim());

/** Different names from US history, none of them `taken`. Once the list is used up, it starts again with a number. */
export function teamNames(count: number, seed: string, taken: readonly string[] = []): string[] {
  const used = new Set(taken.map(nameKey));
  const order = shuffled(NAMES, seededRandom(`names ${seed}`));
  const names: string[] = [];
  for (let pass = 1; names.length < count; pass++) {
    const candidates = order.map((name) => (pass === 1 ? name : `${name} ${pass}`));
    names.push(...candidates.filter((name) => !used.has(nameKey(name))));
  }
  return names.slice(0, count);
}

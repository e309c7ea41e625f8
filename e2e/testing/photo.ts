// What a cheap webcam makes of a phone that is held up to it.

/** One byte to a pixel, from black at 0. */
export interface Gray {
  width: number;
  height: number;
  data: Uint8Array;
}

export interface Pose {
  /** Degrees: turned like a clock's hand, and leaning to one side and back. */
  roll: number;
  yaw: number;
  pitch: number;
  /** The camera's pixels to each of the screen's. */
  zoom: number;
  /** The blur's standard deviation, in the camera's pixels. */
  blur: number;
}

export const [WIDTH, HEIGHT] = [640, 480];
/** In pixels. It gives a laptop's usual field of view. */
const FOCAL_LENGTH = 550;
const [BLACK, WHITE, ROOM, NOISE] = [55, 215, 90, 12];

export function photograph(screen: Gray, { roll, yaw, pitch, zoom, blur }: Pose): Gray {
  const [r, y, p] = [roll, yaw, pitch].map((degrees) => (degrees * Math.PI) / 180);
  const light = new Float32Array(WIDTH * HEIGHT);
  const seen = (across: number, down: number) => {
    const [u, v] = [across * Math.cos(r) + down * Math.sin(r), down * Math.cos(r) - across * Math.sin(r)];
    const depth = zoom * (1 + (u * Math.tan(y) + v * Math.tan(p)) / FOCAL_LENGTH);
    const column = Math.floor(u / Math.cos(y) / depth + screen.width / 2);
    const row = Math.floor(v / Math.cos(p) / depth + screen.height / 2);
    if (column < 0 || column >= screen.width || row < 0 || row >= screen.height) return ROOM;
    return BLACK + ((WHITE - BLACK) * screen.data[row * screen.width + column]) / 255;
  };
  for (let place = 0; place < light.length; place++) {
    const [across, down] = [(place % WIDTH) - WIDTH / 2, Math.floor(place / WIDTH) - HEIGHT / 2];
    light[place] = (seen(across, down) + seen(across + 0.5, down + 0.5)) / 2;
  }

  let seed = 1;
  const noise = () => ((seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647 - 0.5) * 2 * NOISE;
  // The light falls off to one side.
  const data = Uint8Array.from(
    blurred(blurred(light, blur, 1), blur, WIDTH),
    (value, place) => value * (1 - (0.25 * (place % WIDTH)) / WIDTH) + noise(),
  );
  return { width: WIDTH, height: HEIGHT, data };
}

function blurred(light: Float32Array, deviation: number, stride: number) {
  const reach = Math.ceil(3 * deviation);
  const weights = Array.from({ length: 2 * reach + 1 }, (_, step) =>
    Math.exp(-((step - reach) ** 2) / (2 * deviation ** 2)),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return light.map((own, place) => {
    let sum = 0;
    for (let step = 0; step < weights.length; step++)
      sum += weights[step] * (light[place + (step - reach) * stride] ?? own);
    return sum / total;
  });
}

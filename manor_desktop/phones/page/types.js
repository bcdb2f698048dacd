// The shapes of screen.py. Empty fields are left out.

/**
 * @typedef {{label: string, on: string, confirm?: string, primary?: boolean,
 *   picture?: string}} Button
 * @typedef {{sign: string, name: string, colour?: string}} Badge
 * @typedef {{key: string, name: string, picture?: string, large?: string, text?: string,
 *   note?: string, badges?: Badge[], dim?: boolean, lit?: boolean, on?: string, point?: string,
 *   buttons?: Button[]}} Card
 * @typedef {{x: number, y: number, text?: string, picture?: string, ringed?: boolean}} Sign
 * @typedef {{name: string, picture: string, on: string, puck?: string, x?: number, y?: number,
 *   signs?: Sign[]}} Pad
 * @typedef {{title?: string, text?: string, cards?: Card[], shape?: string, buttons?: Button[],
 *   pad?: Pad, field?: string}} Part
 * @typedef {{name: string, parts: Part[], colour?: string, buttons?: Button[]}} Tab
 * @typedef {{title: string, status: string, tabs?: Tab[], buttons?: Button[], moment?: string,
 *   secret?: boolean, seen?: number, notice?: string, words: Record<string, string>}} Screen
 * @typedef {{seen?: number, x?: number, y?: number, lifted?: boolean, text?: string}} Details
 */

export {};

// Draws lines and sparkles. The context's unit is one cell.

/** @typedef {[x: number, y: number]} Point */

/**
 * The guest's own link grows hotter, from 0 to 1, with the combo. Another's has the colour of their seat.
 * @typedef {{heat: number, seat?: number}} LineLook
 */

/** As in style.css, by the seat's number less 1. */
export const SEAT_COLORS = ['#ffd460', '#7fd6ff', '#ff7454', '#9c84ff', '#5cf0b4', '#f478b4'];

/** How far a burst reaches, in cells. */
export const BURST_REACH = 1.05;

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 * @param {[color: string, width: number][]} strokes from the widest
 */
function stroke(context, points, strokes) {
  context.lineCap = context.lineJoin = 'round';
  context.beginPath();
  for (const point of points) context.lineTo(...point);
  for (const [color, width] of strokes) {
    context.strokeStyle = color;
    context.lineWidth = width;
    context.stroke();
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 * @param {LineLook} look
 */
export function drawLine(context, points, {heat, seat}) {
  if (seat) return stroke(context, points, [[`${SEAT_COLORS[seat - 1]}4d`, 0.24], [SEAT_COLORS[seat - 1], 0.13]]);
  stroke(context, points, [
    [`rgba(255, 216, 77, ${0.2 + 0.25 * heat})`, 0.24 + 0.09 * heat],
    [`hsl(${40 - 45 * heat}, 100%, 58%)`, 0.14 + 0.05 * heat],
    ['#fffbe0', 0.055 + 0.03 * heat],
  ]);
}

/**
 * A line that has too many turns.
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 */
export function drawRoute(context, points) {
  stroke(context, points, [['#3a120899', 0.14]]);
  context.setLineDash([0.1, 0.16]);
  stroke(context, points, [['#ff7a70', 0.08]]);
  context.setLineDash([]);
  drawTurns(context, points);
}

/**
 * Numbers the turns of a line. Those after the second are red.
 * @param {CanvasRenderingContext2D} context
 * @param {Point[]} points
 */
export function drawTurns(context, points) {
  points.slice(1, -1).forEach((point, i) => {
    context.save();
    context.translate(...point);
    // A browser draws no text that is smaller than a pixel.
    context.scale(0.02, 0.02);
    context.beginPath();
    context.arc(0, 0, 12, 0, 2 * Math.PI);
    Object.assign(context, {fillStyle: i < 2 ? '#fffbe0' : '#ff7a70', strokeStyle: '#3a1208', lineWidth: 2});
    context.fill();
    context.stroke();
    Object.assign(context, {fillStyle: '#2a1c18', font: 'bold 17px system-ui, sans-serif', textAlign: 'center'});
    context.fillText(String(i + 1), 0, 6);
    context.restore();
  });
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Point} middle
 * @param {number} heat
 * @param {number} progress from 0 to 1
 */
export function drawBurst(context, [x, y], heat, progress) {
  const count = 6 + 2 * Math.round(3 * heat);
  const spread = 1 - (1 - progress) ** 3;
  for (let i = 0; i < count; i++) {
    const angle = 2 * Math.PI * i / count + x + y;
    const reach = 0.25 + spread * (i % 2 ? 0.3 : 0.45 + 0.2 * heat);
    const size = (i % 2 ? 0.11 : 0.16 + 0.05 * heat) * Math.sin(Math.PI * Math.sqrt(progress));
    const [across, down] = [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
    const colors = heat > 0 ? SEAT_COLORS : ['#ffd84d', '#fff'];
    context.fillStyle = colors[i % colors.length];
    context.beginPath();
    context.moveTo(across, down - size);
    for (const [right, below] of [[1, 0], [0, 1], [-1, 0], [0, -1]]) {
      context.quadraticCurveTo(across, down, across + right * size, down + below * size);
    }
    context.fill();
  }
}

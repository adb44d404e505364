// A generator makes each move only when somebody asks for it.

/**
 * @param {number} disks
 * @param {string} from
 * @param {string} to
 * @param {string} spare
 * @returns {Generator<{ disk: number, from: string, to: string }>}
 */
function* moves(disks, from, to, spare) {
  if (disks === 0) return;
  yield* moves(disks - 1, from, spare, to);
  yield { disk: disks, from, to };
  yield* moves(disks - 1, spare, to, from);
}

const disks = Number(process.argv[2] ?? 3);
for (const { disk, from, to } of moves(disks, "A", "C", "B")) {
  console.log(`Move disk ${disk} from ${from} to ${to}`);
}

const [first, second] = moves(64, "A", "C", "B");
console.log(`The legend starts with disks ${first.disk} and ${second.disk}`);

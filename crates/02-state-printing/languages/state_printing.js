// Each peg is a stack, and each move is a pop and a push.

const NAMES = "ABC";

/**
 * @param {number} disks
 * @param {number} from
 * @param {number} to
 * @param {number} spare
 * @param {number[][]} pegs
 */
function solve(disks, from, to, spare, pegs) {
  if (disks === 0) return;
  solve(disks - 1, from, spare, to, pegs);
  const disk = pegs[from].at(-1);
  const top = pegs[to].at(-1) ?? Infinity;
  if (disk === undefined || top < disk) throw new Error("illegal move");
  pegs[from].pop();
  pegs[to].push(disk);
  console.log(`Move disk ${disk} from ${NAMES[from]} to ${NAMES[to]}`);
  console.log(`    ${JSON.stringify(pegs).replaceAll(",", ", ")}`);
  solve(disks - 1, spare, to, from, pegs);
}

const disks = Number(process.argv[2] ?? 3);
const tower = Array.from({ length: disks }, (_, index) => disks - index);
solve(disks, 0, 2, 1, [tower, [], []]);

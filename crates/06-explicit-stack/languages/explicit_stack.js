// Keep the work still to do on a stack, and the recursion becomes a loop.

/** @param {number} disks */
function solve(disks) {
  const stack = [{ kind: "tower", size: disks, from: "A", to: "C", spare: "B" }];
  for (let task = stack.pop(); task; task = stack.pop()) {
    const { kind, size, from, to, spare } = task;
    if (kind === "disk") {
      const move = `Move disk ${size} from ${from} to ${to}`;
      console.log(`${move}   (tasks left: ${stack.length})`);
    } else if (size > 0) {
      // Step 3, then step 2, then step 1.
      stack.push({ ...task, size: size - 1, from: spare, spare: from });
      stack.push({ ...task, kind: "disk" });
      stack.push({ ...task, size: size - 1, to: spare, spare: to });
    }
  }
}

const disks = Number(process.argv[2] ?? 3);
solve(disks);

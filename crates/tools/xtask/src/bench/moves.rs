//! Writing, counting and checking moves.

use anyhow::{Result, ensure};

use super::track::Track;

const BASELINES: &str = r#""$COURSE"/crates/tools/xtask/baselines"#;

pub fn solve(track: &Track) -> Result<()> {
    track.sh(&format!(
        "cp {BASELINES}/textbook.py .
         for name in textbook tuned limit; do gcc -O2 -o $name.c.out {BASELINES}/$name.c; done
         for solver in 'python3 textbook.py' textbook.c.out tuned.c.out; do
             cmp <($solver 22) <(hanoi solve 22)
         done
         cmp <(tuned.c.out 26) <(hanoi solve 26)
         test $(limit.c.out 26 | wc -c) = $(hanoi solve 26 | wc -c)"
    ))?;
    let mut quick = vec!["tuned.c.out 26".to_owned(), "limit.c.out 26".to_owned()];
    for format in ["", " --format csv", " --format table"] {
        quick.extend(track.calls(&format!("solve 26{format}")));
    }
    let slow = ["python3 -E textbook.py 26", "textbook.c.out 26"].map(String::from);
    track.race("26 disks, into a pipe: the textbooks", &["--output=pipe", "--runs=1"], &slow)?;
    track.race("26 disks, into a pipe", &["--output=pipe"], &quick)?;
    track.race("26 disks, to /dev/null", &[], &quick)?;
    track.weigh("hanoi solve 20")?;
    track.weigh("hanoi solve 30")
}

pub fn numbers(track: &Track) -> Result<()> {
    // 2^100,000 has 30,103 digits, and 2^1,000 is a little over 10^301.
    let (python, count) = ("python3 count.py 1000000", "count 1000000");
    let digits = track.sh(&format!(
        "cp {BASELINES}/count.py .; printf '7%.0s' {{1..30103}} >K; printf '5%0291d' 0 >M; {python}"
    ))?;
    let ours = track.sh(&format!("hanoi {count} --json"))?;
    ensure!(ours.contains(&format!("\"{}\"", digits.trim())), "the two counts differ");

    let far = "solve 1000 --range $(cat M)000000001..=$(cat M)100000000";
    let jobs = [count, "move 100000 $(cat K)", "solve 1000 --range 1..=100000000", far];
    let calls = jobs.iter().flat_map(|args| track.calls(args));
    track.race(
        "Big numbers",
        &[],
        &[python.to_owned()].into_iter().chain(calls).collect::<Vec<_>>(),
    )
}

/// These two time themselves, as a process would take longer to start than they take to run.
pub fn techniques(track: &Track) -> Result<()> {
    let threads = r#"cd "$COURSE"; cargo run -q --release -p hanoi-parallel --example measure"#;
    println!("### Threads\n\n{}", track.sh(threads)?);
    println!("### Each technique\n\n{}", track.sh("hanoi compare")?);
    Ok(())
}

pub fn check(track: &Track) -> Result<()> {
    // The default format, one with a counter, and one that is a single line.
    for format in ["sentence", "csv", "inline"] {
        let json = track
            .sh(&format!("hanoi solve 24 --format {format} >list; hanoi check list --json"))?;
        let result: serde_json::Value = serde_json::from_str(&json)?;
        ensure!(
            result["verdict"] == "optimal" && result["moves"] == (1 << 24) - 1,
            "misread: {json}"
        );
        let commands = [track.calls("check list"), vec!["wc -w list".into()]].concat();
        track.race(&format!("24 disks, as {format}"), &["--runs=5"], &commands)?;
        track.weigh("hanoi check list")?;
    }
    Ok(())
}

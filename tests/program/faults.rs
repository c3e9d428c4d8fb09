//! Limits, and writes that go wrong.

use std::fs;

use crate::support::{Desk, MAP, SCRIPT};

#[test]
fn the_field_limit_is_inclusive() {
    let desk = Desk::new();
    desk.write("largest.txt", "4096 4096 0 0,1 1 D 5");
    assert_eq!(desk.run("run largest.txt").ok().len(), 4096 * 4097);
    for (name, text) in [
        ("wide.snake", format!("H{}", ".".repeat(4096))),
        ("tall.snake", format!("H{}", "\n.".repeat(4096))),
    ] {
        desk.write(name, text);
        desk.run(&format!("run {name}")).fails(1, "at most 4096");
    }
}

#[test]
fn the_step_limit_is_inclusive_and_counts_steps_really_played() {
    let desk = Desk::new();
    // The food falls in the second row, so the snake circles for ever in the first.
    desk.write("ring.snake", "rules: classic\nwrap: yes\nlength: 1\nseed: 2\nH.\n..");
    assert_eq!(desk.run("run ring.snake --turns R100000000 --json").json()["steps"], 100_000_000);
    desk.run("run ring.snake --turns R100000001").fails(1, "limit of 100 million steps");
    desk.run("run script.txt --turns D3R99999999999999999999999").ok();
}

#[test]
fn the_picture_limit_is_inclusive() {
    let desk = Desk::new();
    desk.write("strip.txt", "3 4096 0 1,0 0");
    desk.run("run strip.txt --tile 4 -o strip.png").ok();
    assert_eq!(desk.read("strip.png")[16..20], 16_384_u32.to_be_bytes());
    desk.run("run strip.txt --tile 5 -o strip.png").fails(1, "at most 16,384 px");
    desk.run("run strip.txt --tile 4 --rulers -o strip.gif").fails(1, "at most 16,384 px");
}

#[test]
fn too_large_an_input_is_refused_packed_or_not() {
    use std::io::{Read, Write};
    let desk = Desk::new();
    fs::File::create(desk.path("huge.txt")).unwrap().set_len((128 << 20) + 1).unwrap();
    desk.run("run huge.txt").fails(1, "limit of 128 MiB");

    let mut packer = flate2::write::ZlibEncoder::new(
        b"snakefield\0\x01\0\0\0".to_vec(),
        flate2::Compression::fast(),
    );
    std::io::copy(&mut std::io::repeat(b' ').take(128 << 20), &mut packer).unwrap();
    packer.write_all(b"H").unwrap();
    let file = fs::File::create(desk.path("bomb.png")).unwrap();
    let mut writer = png::Encoder::new(file, 1, 1).write_header().unwrap();
    writer.write_chunk(png::chunk::iTXt, &packer.finish().unwrap()).unwrap();
    writer.write_image_data(&[0]).unwrap();
    writer.finish().unwrap();
    desk.run("run bomb.png").fails(1, "limit of 128 MiB");
}

#[test]
fn an_output_never_replaces_the_input() {
    let desk = Desk::new();
    desk.run("run script.txt -o ./script.txt").fails(1, "it is the input");
    desk.run_from("script.txt", "run -o script.txt").fails(1, "it is the input");
    desk.run_from("script.txt", "run first-script --compare - -o script.txt")
        .fails(1, "what is compared");
    assert_eq!(desk.text("script.txt"), SCRIPT);
}

#[test]
fn one_failed_write_does_not_stop_the_others() {
    let desk = Desk::new();
    desk.write("locked.txt", "old");
    let mut permissions = fs::metadata(desk.path("locked.txt")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(desk.path("locked.txt"), permissions).unwrap();
    desk.run("run script.txt -o missing/a.png -o locked.txt -o map.txt --force")
        .fails(1, "cannot write missing/a.png")
        .fails(1, "read-only");
    assert_eq!([desk.text("locked.txt"), desk.text("map.txt")], ["old", MAP]);
}

#[cfg(target_os = "linux")]
mod linux {
    use crate::support::Desk;

    #[test]
    fn a_write_that_runs_out_of_room_or_is_killed_leaves_the_old_file() {
        let desk = Desk::new();
        for kind in ["png", "svg", "gif"] {
            desk.write(&format!("old.{kind}"), "good");
            // Past the size limit a write fails if the signal is ignored, and kills the program if not.
            let export = format!("ulimit -f 8; snakefield run hilbert-curve -o old.{kind}");
            desk.shell(&format!("trap '' XFSZ; {export}")).fails(1, "File too large");
            assert_ne!(desk.shell(&export).status, Some(0));
            assert_eq!(desk.text(&format!("old.{kind}")), "good");
        }
    }

    #[test]
    fn closed_and_full_streams_never_panic() {
        let desk = Desk::new();
        desk.write("big.txt", "2000 2000 0 0,1 0");
        assert_eq!(desk.shell("snakefield run big.txt | head -c 3").ok(), "WGW");
        desk.shell("snakefield run script.txt > /dev/full").fails(1, "No space left");
        desk.shell("snakefield run missing 2> /dev/full").fails(1, "");
        desk.shell("yes 2> /dev/null | snakefield run").fails(1, "limit of 128 MiB");
    }
}

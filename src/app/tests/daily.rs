//! The daily puzzle and its calendar.

use jiff::civil::{Date, date};

use super::Driver;
use crate::app::Opening;
use crate::progress::finish;
use crate::store::daily_level;

fn menu_on(driver: &mut Driver, today: Date) -> &mut Driver {
    driver.platform.today.set(today);
    driver.keys("s Escape")
}

/// From the calendar.
fn solve(driver: &mut Driver, day: Date) -> &mut Driver {
    driver.keys("Enter").sees("DAILY PUZZLE").solve(&finish(daily_level(day)).unwrap())
}

#[test]
fn a_daily_shows_as_solved_and_days_in_a_row_make_a_streak() {
    let mut driver = Driver::open(Opening::Menu);
    let [monday, tuesday] = [date(2026, 3, 9), date(2026, 3, 10)];
    menu_on(&mut driver, monday).sees("A new puzzle every day").keys("d");
    solve(&mut driver, monday).sees("1 day in a row").keys("Escape").sees("Easy, solved");
    driver.keys("Escape").sees("Today's is solved");
    menu_on(&mut driver, tuesday).sees("1 day in a row").keys("d");
    solve(&mut driver, tuesday).sees("2 days in a row").keys("Enter").sees("on the clipboard");
    let line = "snakefield daily 2026-03-10 (medium) ★★★ no hints, 2 days in a row";
    assert_eq!(*driver.platform.clipboard.borrow(), line);
    let mut driver = driver.relaunch(Opening::Menu);
    driver.sees("2 days in a row");
    menu_on(&mut driver, date(2026, 3, 12)).sees("A new puzzle every day");
}

#[test]
fn a_missed_day_can_be_played_but_mends_no_streak() {
    let mut driver = Driver::open(Opening::Menu);
    menu_on(&mut driver, date(2026, 3, 10)).keys("d Left").sees("Monday 9 March");
    solve(&mut driver, date(2026, 3, 9))
        .keys("Escape")
        .sees("Easy, solved")
        .sees("0 days in a row");
    driver.keys("c Right Right PageDown").sees("Tuesday 10 March");
    assert_eq!(
        *driver.platform.clipboard.borrow(),
        "snakefield daily 2026-03-09 (easy) ★★★ no hints"
    );
}

#[test]
fn the_first_solve_of_a_daily_stands() {
    let mut driver = Driver::open(Opening::Menu);
    let monday = date(2026, 3, 9);
    let level = finish(daily_level(monday)).unwrap();
    menu_on(&mut driver, monday).keys("d Enter").sees("DAILY PUZZLE");
    let first = level.solution.as_ref().unwrap()[0].direction;
    driver.keys(&format!("{first:?}")).wait(1.0).sees("costs two stars").keys("h h").sees("Go ");
    driver.keys("r").solve(&level).sees("Solved with hints").keys("Escape Escape");
    menu_on(&mut driver, date(2026, 3, 10)).keys("d Left");
    solve(&mut driver, monday)
        .sees("first solve stands")
        .keys("Enter Escape")
        .sees("1 day in a row");
    assert!(driver.platform.clipboard.borrow().ends_with("★☆☆ with hints"));
}

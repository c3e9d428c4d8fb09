//! Dates in the current language.

use jiff::civil::Date;

use super::trc;

/// Such as "9 March 2026".
pub(crate) fn whole_date(date: Date) -> String {
    trc!(
        "date",
        "{day} {month} {year}",
        day = date.day(),
        month = month_in_a_date(date),
        year = date.year()
    )
}

/// Such as "Monday 9 March".
pub(crate) fn day_and_month(date: Date) -> String {
    let names = [
        trc!("weekday", "Monday"),
        trc!("weekday", "Tuesday"),
        trc!("weekday", "Wednesday"),
        trc!("weekday", "Thursday"),
        trc!("weekday", "Friday"),
        trc!("weekday", "Saturday"),
        trc!("weekday", "Sunday"),
    ];
    let weekday = names[day_of_week(date)];
    trc!(
        "date",
        "{weekday} {day} {month}",
        weekday,
        day = date.day(),
        month = month_in_a_date(date)
    )
}

/// Such as "March 2026".
pub(crate) fn month_and_year(date: Date) -> String {
    let names = [
        trc!("month alone", "January"),
        trc!("month alone", "February"),
        trc!("month alone", "March"),
        trc!("month alone", "April"),
        trc!("month alone", "May"),
        trc!("month alone", "June"),
        trc!("month alone", "July"),
        trc!("month alone", "August"),
        trc!("month alone", "September"),
        trc!("month alone", "October"),
        trc!("month alone", "November"),
        trc!("month alone", "December"),
    ];
    trc!("date", "{month} {year}", month = names[date.month() as usize - 1], year = date.year())
}

pub(crate) fn short_weekday(date: Date) -> &'static str {
    let names = [
        trc!("weekday", "Mon"),
        trc!("weekday", "Tue"),
        trc!("weekday", "Wed"),
        trc!("weekday", "Thu"),
        trc!("weekday", "Fri"),
        trc!("weekday", "Sat"),
        trc!("weekday", "Sun"),
    ];
    names[day_of_week(date)]
}

fn day_of_week(date: Date) -> usize {
    date.weekday().to_monday_zero_offset() as usize
}

/// Some languages give a month another form after a day's number.
fn month_in_a_date(date: Date) -> &'static str {
    let names = [
        trc!("month after a day", "January"),
        trc!("month after a day", "February"),
        trc!("month after a day", "March"),
        trc!("month after a day", "April"),
        trc!("month after a day", "May"),
        trc!("month after a day", "June"),
        trc!("month after a day", "July"),
        trc!("month after a day", "August"),
        trc!("month after a day", "September"),
        trc!("month after a day", "October"),
        trc!("month after a day", "November"),
        trc!("month after a day", "December"),
    ];
    names[date.month() as usize - 1]
}

//! Each skill against the one below, on random arenas.

use crate::tools::ladder::{EASY, HARD, MEDIUM, Who, both_rules};

#[test]
fn easy_is_a_match_for_the_model_of_a_beginner() {
    for series in both_rules(2, false, 50, 0) {
        let share = series.share(EASY, Who::Beginner);
        assert!((0.35..=0.65).contains(&share), "{share} in {series:?}");
    }
}

#[test]
fn medium_takes_three_points_in_four_from_easy() {
    for series in both_rules(2, false, 20, 0) {
        let share = series.share(MEDIUM, EASY);
        assert!(share >= 0.75, "{share} in {series:?}");
    }
}

#[test]
fn hard_beats_medium_on_a_small_part_of_its_time() {
    for series in both_rules(2, false, 10, 20_000) {
        let share = series.share(HARD, MEDIUM);
        assert!(share >= 0.6, "{share} in {series:?}");
    }
}

#[test]
fn hard_takes_more_than_its_share_from_three_mediums() {
    let [duel, _] = both_rules(4, true, 10, 300_000);
    let share = duel.share(HARD, MEDIUM);
    assert!(share >= 0.4, "{share}");
}

#[test]
fn four_of_a_kind_finish_a_game_with_tiles() {
    for series in both_rules(4, true, 1, 5_000) {
        let level = (0..).find_map(|seed| series.arena(seed)).unwrap();
        for who in [EASY, MEDIUM, HARD] {
            assert!(series.play(&level, &[who; 4], 0).snakes().any(|snake| snake.steps() > 20));
        }
    }
}

#[test]
fn a_stand_off_over_food_comes_to_an_end() {
    let [_, classic] = both_rules(2, false, 1, 50_000);
    for (seats, seed) in [([MEDIUM, HARD], 40), ([MEDIUM, MEDIUM], 1)] {
        let game = classic.play(&classic.arena(seed).unwrap(), &seats, seed);
        assert!(game.snake_at(1).steps() < 2000);
    }
}

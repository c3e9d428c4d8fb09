use super::{FIRST_RUN, LONGEST_RETREAT, Literal, Solver, Status, Team};
use crate::rules::SplitMix64;

fn solver(team: &Team, number: usize) -> Solver<'_> {
    Solver::new(team.member(number).unwrap())
}

fn variables(count: usize, solver: &mut Solver) -> Vec<Literal> {
    (0..count).map(|_| solver.add_variable()).collect()
}

fn eight_pigeons_in_seven_holes(mut solver: Solver) -> Solver {
    let pigeons: Vec<Vec<Literal>> = (0..8).map(|_| variables(7, &mut solver)).collect();
    for (index, holes) in pigeons.iter().enumerate() {
        solver.add_clause(holes);
        for (&mine, &yours) in pigeons[..index].iter().flat_map(|other| holes.iter().zip(other)) {
            solver.add_clause(&[!mine, !yours]);
        }
    }
    solver
}

#[test]
fn eight_pigeons_do_not_fit_in_seven_holes() {
    let team = Team::new(1);
    let mut solver = eight_pigeons_in_seven_holes(solver(&team, 0));
    assert_eq!(solver.search(usize::MAX), Status::Contradictory);
    assert!(solver.run_length > FIRST_RUN, "too easy to need a restart");
}

#[test]
fn a_hidden_solution_outlasts_restarts() {
    let mut dice = SplitMix64::new(5);
    let mut restarted = false;
    for _ in 0..4 {
        let team = Team::new(1);
        let mut solver = solver(&team, 0);
        let mut hidden = variables(170, &mut solver);
        hidden.iter_mut().filter(|_| dice.below(2) == 0).for_each(|truth| *truth = !*truth);
        // With one literal true and one false, no count of signs gives the solution away.
        let mut clause = || {
            let [one, other, third] = [(); 3].map(|()| hidden[dice.below(hidden.len())]);
            [one, !other, if dice.below(2) == 0 { third } else { !third }]
        };
        let clauses: Vec<[Literal; 3]> = (0..780).map(|_| clause()).collect();
        clauses.iter().for_each(|clause| solver.add_clause(clause));
        assert_eq!(solver.search(usize::MAX), Status::Satisfied);
        assert!(clauses.iter().all(|clause| clause.iter().any(|&literal| solver.holds(literal))));
        restarted |= solver.run_length > FIRST_RUN;
    }
    assert!(restarted);
}

#[test]
fn no_solution_is_lost_or_made_up_however_short_the_retreats() {
    const COUNT: usize = 12;
    let mut dice = SplitMix64::new(8);
    for longest_retreat in (0..60).map(|case| case % 6) {
        let mut draw = || (dice.below(COUNT), dice.below(2) == 0);
        let clauses: Vec<[(usize, bool); 3]> = (0..36).map(|_| [draw(), draw(), draw()]).collect();
        let satisfies = |bits: &usize| {
            let agrees = |&(place, value): &(usize, bool)| (bits >> place & 1 == 1) == value;
            clauses.iter().all(|clause| clause.iter().any(agrees))
        };

        let team = Team::new(1);
        let mut solver = solver(&team, 0);
        solver.limit_retreats(longest_retreat);
        let all = variables(COUNT, &mut solver);
        let has = |(place, value): (usize, bool)| if value { all[place] } else { !all[place] };
        clauses.iter().for_each(|clause| solver.add_clause(&clause.map(has)));
        let mut found: Vec<usize> = Vec::new();
        while solver.search(usize::MAX) == Status::Satisfied {
            let values: Vec<bool> = all.iter().map(|&literal| solver.holds(literal)).collect();
            found.push((0..COUNT).map(|place| usize::from(values[place]) << place).sum());
            let another: Vec<Literal> =
                (0..COUNT).map(|place| !has((place, values[place]))).collect();
            solver.add_clause(&another);
        }
        found.sort_unstable();
        assert_eq!(found, (0..1 << COUNT).filter(satisfies).collect::<Vec<usize>>());
    }
}

#[test]
fn a_conflict_leaves_distant_guesses_alone() {
    let team = Team::new(1);
    let mut solver = solver(&team, 0);
    let distant = variables(3 * LONGEST_RETREAT, &mut solver);
    let [a, b] = [(); 2].map(|()| solver.add_variable());
    [[a, b], [a, !b]].iter().for_each(|clause| solver.add_clause(clause));
    while solver.conflicts_in_run == 0 {
        solver.search(1);
    }
    assert!(solver.holds(a) && solver.holds(!distant[LONGEST_RETREAT]));
    solver.trail.rewind(0);
    assert!(solver.holds(a), "what was proved was undone with the guesses");
}

#[test]
fn a_ring_allows_exactly_the_patterns_with_two_changes() {
    let team = Team::new(1);
    let mut solver = solver(&team, 0);
    let ring = variables(7, &mut solver);
    solver.add_ring(ring.clone());
    let mut patterns = 0;
    while solver.search(usize::MAX) == Status::Satisfied {
        let value = |place: usize| solver.holds(ring[place % 7]);
        assert_eq!((0..7).filter(|&place| value(place) != value(place + 1)).count(), 2);
        let another: Vec<Literal> =
            (0..7).map(|place| if value(place) { !ring[place] } else { ring[place] }).collect();
        solver.add_clause(&another);
        patterns += 1;
    }
    assert_eq!(patterns, 7 * 6);
}

#[test]
fn a_member_is_spared_the_work_that_another_has_done() {
    let team = Team::new(2);
    let [mut first, mut second] = [0, 1].map(|number| {
        let mut solver = solver(&team, number);
        let [a, b] = [(); 2].map(|()| solver.add_variable());
        [[a, b], [a, !b]].iter().for_each(|clause| solver.add_clause(clause));
        solver
    });
    assert_eq!(first.search(usize::MAX), Status::Satisfied);
    assert_eq!(second.search(usize::MAX), Status::Satisfied);
    assert_eq!([first.conflicts_in_run, second.conflicts_in_run], [1, 0]);
    assert_eq!(second.settled(), first.settled());
}

#[test]
fn hopes_become_facts_once_their_exception_is_placed() {
    let team = Team::new(1);
    let mut solver = solver(&team, 0);
    let hopes = variables(6, &mut solver);
    solver.add_clause(&[!hopes[1], !hopes[4]]);
    solver.hope(hopes.clone(), 1, 100);
    assert_eq!(solver.search(usize::MAX), Status::Satisfied);
    let is_fact = |hope: Literal| solver.holds(hope) && solver.trail.origin(hope).level == 0;
    let facts: Vec<bool> = hopes.into_iter().map(is_fact).collect();
    assert_eq!(facts, [true, false, true, true, false, true]);
}

#[test]
fn hopes_that_take_too_long_are_given_up() {
    let team = Team::new(1);
    let mut solver = eight_pigeons_in_seven_holes(solver(&team, 0));
    let hopes = variables(3, &mut solver);
    solver.hope(hopes, 1, 10);
    solver.search(10);
    assert_eq!(solver.hopes.level(), 1);
    solver.search(5000);
    assert_eq!(solver.hopes.level(), 0);
}

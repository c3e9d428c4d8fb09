use super::{FIRST_RUN, Guess, Literal, Solver, Status};
use crate::rules::SplitMix64;

fn variables(count: usize, solver: &mut Solver) -> Vec<Literal> {
    (0..count).map(|_| solver.add_variable(Guess::AsBefore, 0.0)).collect()
}

fn nine_pigeons_in_eight_holes() -> Solver {
    let mut solver = Solver::new();
    let pigeons: Vec<Vec<Literal>> = (0..9).map(|_| variables(8, &mut solver)).collect();
    for (index, holes) in pigeons.iter().enumerate() {
        solver.add_clause(holes);
        for (&mine, &yours) in pigeons[..index].iter().flat_map(|other| holes.iter().zip(other)) {
            solver.add_clause(&[!mine, !yours]);
        }
    }
    solver
}

#[test]
fn nine_pigeons_do_not_fit_in_eight_holes() {
    let mut solver = nine_pigeons_in_eight_holes();
    assert_eq!(solver.search(usize::MAX), Status::Contradictory);
    assert!(solver.run_length > FIRST_RUN, "too easy to need a restart");
}

#[test]
fn learning_stays_within_its_limit() {
    let mut solver = nine_pigeons_in_eight_holes();
    solver.limit_learning(10_000);
    for _ in 0..50_000 {
        assert_ne!(solver.search(1), Status::Satisfied);
        assert!(solver.constraints.clauses.learned_bytes() < 20_000);
    }
    assert!(solver.run_length > FIRST_RUN, "the limit was never reached");
}

#[test]
fn a_hidden_solution_outlasts_restarts() {
    let mut dice = SplitMix64::new(5);
    let mut restarted = false;
    for _ in 0..4 {
        let mut solver = Solver::new();
        let mut hidden = variables(220, &mut solver);
        hidden.iter_mut().filter(|_| dice.below(2) == 0).for_each(|truth| *truth = !*truth);
        // With one literal true and one false, no count of signs gives the solution away.
        let mut clause = || {
            let [one, other, third] = [(); 3].map(|()| hidden[dice.below(hidden.len())]);
            [one, !other, if dice.below(2) == 0 { third } else { !third }]
        };
        let clauses: Vec<[Literal; 3]> = (0..1000).map(|_| clause()).collect();
        clauses.iter().for_each(|clause| solver.add_clause(clause));
        assert_eq!(solver.search(usize::MAX), Status::Satisfied);
        assert!(clauses.iter().all(|clause| clause.iter().any(|&literal| solver.holds(literal))));
        restarted |= solver.run_length > FIRST_RUN;
    }
    assert!(restarted);
}

#[test]
fn a_ring_allows_exactly_the_patterns_with_two_changes() {
    let mut solver = Solver::new();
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

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{read_to_string, stdin};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let numbers: Vec<i64> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let (goal, n) = (numbers[0], numbers[1] as usize);
    let (mut hand, mut total, mut answers) = (BinaryHeap::new(), 0, String::new());
    for (index, &card) in numbers[3..].iter().enumerate() {
        hand.push(Reverse(card));
        total += card;
        while total - hand.peek().unwrap().0 >= goal {
            total -= hand.pop().unwrap().0;
        }
        if index + 1 >= n {
            answers += &format!("{}\n", if total >= goal { hand.len() as i64 } else { -1 });
        }
    }
    print!("{answers}");
}

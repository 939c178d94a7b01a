//! Find the member with the id, and compare the passwords. O(n).

use serde_json::{Value as Json, json};

use crate::catalogue::listing::{Listing, Mistake, Rng, Scope, Size};

const INPUT: &str = r#"
    id_pw = [text 1..15 of "a-z0-9", text 1..6 of "0-9"]
    db = list 1..10 of [text 1..15 of "a-z0-9", text 1..6 of "0-9"]
    where distinct(column(db, 0))
"#;

const ANYONES_PASSWORD: Mistake = Mistake::new(
    "anyones-password",
    "다른 회원의 비밀번호와 일치해도 로그인시키는",
    "let a member log in with another member's password",
);
const ONLY_THE_LAST: Mistake = Mistake::new(
    "only-the-last",
    "db의 마지막 회원과 비교한 결과만 반환하는",
    "answer by the last member of db alone",
);

pub fn listing() -> Listing {
    Listing::programmers(120883, "로그인 성공?", solution)
        .level(0)
        .input(INPUT)
        .example(
            r#"["meosseugi","1234"], [["rardss","123"],["yyoom","1234"],["meosseugi","1234"]]"#,
            r#""login""#,
        )
        .example(
            r#"["programmer01","15789"],
               [["programmer02","111111"],["programmer00","134"],["programmer01","1145"]]"#,
            r#""wrong pw""#,
        )
        .example(
            r#"["rabbit04","98761"],
               [["jaja11","98761"],["krong0313","29440"],["rabbit00","111333"]]"#,
            r#""fail""#,
        )
        .shape("alike-accounts", Scope::Aimed, alike_accounts)
        .mistake(ANYONES_PASSWORD, takes_any_password)
        .mistake(ONLY_THE_LAST, |id_pw, db: Vec<Account>| {
            solution(id_pw, db[db.len() - 1..].to_vec())
        })
}

type Account = [String; 2];

fn solution(id_pw: Account, db: Vec<Account>) -> &'static str {
    match db.iter().find(|member| member[0] == id_pw[0]) {
        Some(member) if member[1] == id_pw[1] => "login",
        Some(_) => "wrong pw",
        None => "fail",
    }
}

fn takes_any_password(id_pw: Account, db: Vec<Account>) -> &'static str {
    let is_known = db.iter().any(|member| member[1] == id_pw[1]);
    match solution(id_pw, db) {
        "wrong pw" if is_known => "login",
        message => message,
    }
}

fn alike_accounts(rng: &mut Rng, _: Size) -> Json {
    let (mut ids, passwords) = (["a", "ab", "b", "a1", "1", "12"], ["1", "01", "12", "2"]);
    rng.shuffle(&mut ids);
    let db: Vec<_> = ids[..=rng.index(5)].iter().map(|&id| [id, rng.pick(&passwords)]).collect();
    json!([[rng.pick(&ids), rng.pick(&passwords)], db])
}

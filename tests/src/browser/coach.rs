//! The coach, in the page.

use spider_engine::{Move, Suits};
use spider_solver::coach::Review;

use crate::support::{chromium::*, screen::Screen, *};

#[tokio::test]
#[ignore = "needs Chromium, and SPIDER_WEB=1"]
async fn a_phone_reviews_a_game_with_the_verdict_that_a_native_review_gives() {
    let (code, moves) = ("2-4", [Move::Deal; 2]);
    let mut game = game(code);
    moves.iter().for_each(|&next| _ = game.play(next).unwrap());
    let mut review = Review::new(game.view(), Suits::Two);
    while !review.is_done() {
        review.advance();
    }
    let dearest = &review.mistakes()[0];
    let verdict =
        format!("Move {} cost about {}%", dearest.after + 1, (dearest.cost * 100.0).round());

    let server = server().await;
    let mut browser = Browser::launch(&[]).await;
    let mut phone = browser.open(&format!("{}/?deal={code}", server.local_url()), PHONE).await;
    phone.play(&moves).await;
    phone.click("Best move").await;
    phone.find("Best: ").await;
    phone.screenshot("phone-best-move").await;
    phone.click("Menu").await;
    phone.click("Review this game").await;
    phone.find(&verdict).await;
    phone.screenshot("phone-review").await;
    assert!(phone.errors().is_empty(), "{:?}", phone.errors());
}

data: データ
data_blobs: 点群
data_overlap: 重なる点群
data_xor: XOR
data_rings: 同心円
data_spirals: 渦巻き
data_own: 自分の点
classes: クラス数
degree: 特徴量
degree_1: 線形
degree_2: 2次
degree_3: 3次
degree_4: 4次
degree_5: 5次
optimiser: 最適化手法
optimiser_descent: 勾配降下法
optimiser_minibatch: ミニバッチ
optimiser_newton: ニュートン法
l2: L2の強さ λ
rate: 学習率 η

pen: 図をクリックかタップして加える点のクラス
class: クラス{k}
erase: 消す
undo: 取り消す
clear: すべて消す
cursor: カーソル。矢印キーで動かし、Enterで点を加えたり消したりできます。
cursor_keys: 矢印キーで移動、Enterで追加・消去
plot_alt: データの点。学習後は、モデルが各クラスに割り当てた領域も表示します。
too_many: 置ける点は{most}個までです。先にいくつか消してください。

train: 学習
share: リンクをコピー
copied: リンクをコピーしました。今の設定と、自分で置いた点が入っています。
not_copied: リンクをコピーできませんでした。アドレスバーからコピーしてください。
step: ステップ
loss: 損失
loss_title: 損失
loss_alt: 学習の各ステップでの損失。
correct: 正しく分類できた点

ready: 「学習」を押してください。初回はPythonのダウンロードに少しかかります。
empty: 2クラス以上の点を置いて、「学習」を押してください。
two_classes: 学習には2クラス以上の点が必要です。点を加えてください。
training: 学習中…
paused: 「ステップ」のスライダーで学習の経過をたどれます。
unloaded: Pythonのダウンロードか起動に失敗しました。接続を確認し、「学習」を押してください。
outcome_converged: ステップ{steps}で損失が下げ止まりました。続けても改善しません。
outcome_separable: すべての点が正解でλが0なので、最適解はありません。重みが大きいほど損失は減ります。
outcome_falling: "{steps}ステップ後も損失は減少中です。学習率を上げるか、ニュートン法を試しましょう。"
outcome_noisy: "{steps}ステップのどれも少数の点しか使わないので、損失が揺れます。"
outcome_jumpy: 損失が増えたステップがあります。学習率が2/L（約{safe}）未満なら増えません。
outcome_diverged: ステップ{steps}で損失が発散しました。学習率を2/L（約{safe}）未満にしましょう。

link_problem: このリンクの一部は読み込めませんでした。
link_unknown: 「{name}」という設定はありません。
link_bad_value: "{name}に「{value}」は指定できないため、{used}を使います（指定できる値：{allowed}）。"
link_too_many: 点が{count}個あり、上限の{most}個を超えるため、1つも読み込みませんでした。
link_bad_point: "{index}番目の点が「{value}」のため、点を1つも読み込みませんでした。各点には、−{extent}から{extent}までの座標2つと、1から{classes}までのクラスが必要です。"

import Testing
import Widgets

@testable import Deploy

@MainActor struct DeployTests {
    let deploy = deployForm(API(delay: .zero))
    let submit = Step.press(.control("s"))

    @Test func aPlanComesBackTyped() async {
        await Replay(deploy.form).play("prod\ruse1\r1.2\r\r\rLOG\rdebug", submit, .wait(1))
        let variables = [Variable(name: "LOG", value: "debug")]
        #expect(
            deploy.result
                == Plan(environment: .production, region: "us-east-1", version: "1.2", variables: variables))
    }

    @Test func aVersionIsCheckedAgainWhenTheEnvironmentChanges() async {
        let replay = Replay(deploy.form)
        await replay.play("\r\r2.0-rc1", .wait(1))
        #expect(replay.screen.contains("✓ built"))
        await replay.play(.press(.backTab, times: 2), "prod\r", submit, .wait(1))
        #expect(replay.screen.contains("Version: not released"))
    }

    @Test func aFailedDeploymentKeepsWhatWasTyped() async {
        let replay = Replay(deploy.form)
        await replay.play("\r\r1.2\r1", submit, .wait(1))
        #expect(replay.screen.contains("room for only 20"))
        await replay.play(.press(.backspace), submit, .wait(1))
        #expect(deploy.result?.version == "1.2")
    }
}
